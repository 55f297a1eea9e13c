/** Symbols and signs for the pictures of a chain. The core's `notation` call writes its formulas. */
import type { Base, NotationRequest, Result, Term } from "@core/types";

const SYMBOLS: Partial<Record<Base, string>> = { tau: "τ", "tau-bar": "τ̄" };

export const baseSymbol = (base: Base): string => SYMBOLS[base] ?? String(base);

export function toNotationRequest(
  result: Result,
  format: NotationRequest["format"] = "latex",
): NotationRequest {
  const { scalars, bases, terms, evaluation, digits, elements, pairing } = result;
  return { format, scalars, bases, terms, evaluation, digits, elements, pairing };
}

export const isKoblitzChain = ({ bases }: Result): boolean => bases.includes("tau");

/** Whether the terms nest, each dividing the one before. */
export const nests = ({ evaluation }: Result): boolean => !["none", "ladder"].includes(evaluation);

/** Whether the first digit that is not zero is negative. */
export const isNegative = ({ digits }: Term): boolean => (digits.find(Boolean) ?? 0) < 0;

export const withMinus = (value: number | string): string => String(value).replace("-", "−");

/** The exponents by which the running point is multiplied after a term has been added. */
export function gapAfter(terms: Term[], index: number): number[] {
  const next = terms[index + 1]?.exponents;
  return (terms[index]?.exponents ?? []).map((exponent, base) => exponent - (next?.[base] ?? 0));
}

/** "5P − Q", from the multiples of P and Q. */
export function multiplesText(values: string[], shorten = (digits: string) => digits): string {
  const parts = values.flatMap((value, index) => {
    const size = value.replace("-", "");
    if (size === "0") return [];
    return `${value === size ? "+" : "−"} ${size === "1" ? "" : shorten(size)}${"PQ"[index]}`;
  });
  return parts.join(" ").replace(/^\+ /, "").replace(/^− /, "−") || "0";
}
