import type { Base, Result, Step } from "@core/types";

/** The kinds of operation, in the order in which bars stack them. */
const FAMILY_NAMES = {
  dbl: "doubling",
  frobenius: "Frobenius",
  tpl: "tripling",
  verschiebung: "Verschiebung",
  qpl: "times 5",
  spl: "times 7",
  upl: "times 11",
  fused: "fused multiply and add",
  add: "addition",
  conversion: "conversion",
  table: "stored points",
};

export type Family = keyof typeof FAMILY_NAMES;
export const FAMILIES = Object.keys(FAMILY_NAMES) as Family[];

const BASE_FAMILIES: Record<Base, Family> = {
  2: "dbl",
  3: "tpl",
  5: "qpl",
  7: "spl",
  11: "upl",
  tau: "frobenius",
  "tau-bar": "verschiebung",
};

/** The kind of a core operation such as "dbl_madd". All work on the table is of one kind. */
export function familyOf(operation: string, part: "table" | "chain" = "chain"): Family {
  if (part === "table") return "table";
  if (/^(plain_|m)?add(_z1)?$/.test(operation)) return "add";
  const [first = "", second] = operation.split("_");
  if (!(first in FAMILY_NAMES) || first === "table") return "table";
  return second?.endsWith("add") ? "fused" : (first as Family);
}

/** The part by which to colour a step. Nearly all of a program can be its table, so it has none. */
export const getPart = (
  { part }: Pick<Step, "part">,
  evaluation: Result["evaluation"],
): Step["part"] => (evaluation === "program" ? "chain" : part);

export const familyOfBase = (base: Base): Family => BASE_FAMILIES[base] ?? "table";
export const familyName = (family: Family): string => FAMILY_NAMES[family];
export const familyColour = (family: Family): string => `var(--${family})`;
export const operationColour = (operation: string): string => familyColour(familyOf(operation));
export const baseColour = (base: Base): string => familyColour(familyOfBase(base));

/** For things that are not operations, such as methods. Label them directly too. */
export const seriesColour = (index: number): string => `var(--series-${index % 8})`;
