/** The answers of the core's `hardware` and `divide` calls; docs/hardware.md describes them. */
import type { PascalTape, UnitRun, UnitStep } from "@core/types";
import { bisector, cumsum } from "d3-array";
import { withMinus } from "@/chain/notation";
import { plural } from "@/text/format";

/** Where the recoder stands after some of its working cycles; its pauses are not counted. */
export interface Moment {
  index: number;
  /** Cycles into that step. */
  elapsed: number;
  /** The clock, pauses included. */
  cycle: number;
}

/** Returns `run` as a figure's source: its chain supplies the scalar as read, and the pricing. */
export const getSource = (run: UnitRun): object[] => [{ ...run, ...run.result }];

/** For each step, the working cycles up to its end. */
export const workDone = (steps: UnitStep[]): number[] => [
  ...cumsum(steps, ({ start, end }) => end - start),
];

export function momentAt(steps: UnitStep[], position: number): Moment {
  const ends = workDone(steps);
  const index = Math.min(steps.length - 1, bisector((end: number) => end).left(ends, position));
  const { start = 0, end = 0 } = steps[index] ?? {};
  const elapsed = Math.max(0, Math.min(end - start, position - (ends[index - 1] ?? 0)));
  return { index, elapsed, cycle: start + elapsed };
}

/** A step in two or three characters. */
export function stepSymbol({ kind, zeros = 0, base, digit = 0 }: UnitStep): string {
  if (kind === "shift") return `÷${2 ** zeros}`;
  if (kind === "divide") return `÷${base}`;
  if (kind === "adjust") return digit > 0 ? "−1" : "+1";
  return kind === "test" ? "test" : "pick";
}

export function stepTitle({ kind, zeros = 0, base, digit = 0 }: UnitStep): string {
  if (kind === "test") return "Test divisibility";
  if (kind === "shift") return `Shift out ${plural(zeros, "zero")}`;
  if (kind === "divide") return `Divide by ${base}`;
  if (kind === "adjust") return digit > 0 ? "Subtract 1" : "Add 1";
  return `Choose the digit ${withMinus(digit > 0 ? "+1" : digit)}`;
}

/** What a test found: "divisible by 4 and 7". */
export function finding({ zeros = 0, remainders = [] }: UnitStep, tapes: PascalTape[]): string {
  const odd = tapes.filter((_, index) => remainders[index] === 0).map(({ base }) => base);
  const divisors = [...(zeros > 0 ? [2 ** zeros] : []), ...odd].map(String);
  if (divisors.length === 0) return "no base divides it";
  return `divisible by ${new Intl.ListFormat("en-GB").format(divisors)}`;
}

const ORDER_NAMES: Record<string, string> = {
  dbl: "double",
  tpl: "triple",
  qpl: "times 5",
  spl: "times 7",
  copy: "copy",
};

export const orderName = (operation: string): string => ORDER_NAMES[operation] ?? "add";
