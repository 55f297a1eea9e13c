/** A result's steps as text that `price` reads back. */
import type { Step } from "@core/types";

const MULTIPLIERS: Record<string, string> = {
  dbl: "2",
  tpl: "3",
  qpl: "5",
  spl: "7",
  upl: "11",
  frobenius: "τ",
  verschiebung: "τ̄",
};

/** The factor by which `operation` multiplies its left operand, if it does. */
export const getMultiplier = (operation: string): string | undefined =>
  operation
    .split("_")
    .map((word) => MULTIPLIERS[word])
    .find(Boolean);

/** Operand 0 is P, 1 is Q, and the others are earlier steps. */
const nameOperand = (operand: number): string => "PQ"[operand] ?? `R${operand - 1}`;

/** "R7 = dbl_madd(R6, -P)", for the step at `index`. */
export function formatCall(
  { operation, left, right, negate, digits }: Step,
  index: number,
): string {
  const operands = [left, right].flatMap((operand, side) =>
    operand == null ? [] : (negate?.[side] ? "-" : "") + nameOperand(operand),
  );
  return `R${index + 1} = ${operation}(${(digits ?? operands).join(", ")})`;
}

/** "R7 = 2·R6 − P". A step that neither multiplies nor adds points is written as a call. */
export function formatAssignment(step: Step, index: number): string {
  const { operation, left, right, negate = [false, false] } = step;
  const multiplier = getMultiplier(operation);
  if (left === null || (!multiplier && right === undefined)) return formatCall(step, index);
  const first = `${negate[0] ? "−" : ""}${multiplier ? `${multiplier}·` : ""}${nameOperand(left)}`;
  const second = right === undefined ? "" : ` ${negate[1] ? "−" : "+"} ${nameOperand(right)}`;
  return `R${index + 1} = ${first}${second}`;
}
