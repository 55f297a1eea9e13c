/** Where a chain's terms lie in its pictures. */
import type { Base, Result } from "@core/types";
import { sum } from "d3-array";
import { gapAfter, nests } from "./notation";

/** How many bits a multiplication by the base covers. Both tau and its conjugate have norm 2. */
export const bitsOf = (base: Base): number => (typeof base === "number" ? Math.log2(base) : 1);

export const bitPosition = (bases: Base[], exponents: number[]): number =>
  sum(bases, (base, index) => bitsOf(base) * (exponents[index] ?? 0));

export type Point = [x: number, y: number];

/** The main base runs along x and the second along y. A further base rises as far as the power of
 * 3 that is as large, so that all chains for one scalar start on one line. */
export function gridPoint(bases: Base[], exponents: number[]): Point {
  const point: Point = [0, 0];
  bases.forEach((base, index) => {
    const exponent = exponents[index] ?? 0;
    if (base === 2 || base === "tau") point[0] += exponent;
    else point[1] += base === "tau-bar" ? exponent : (exponent * bitsOf(base)) / bitsOf(3);
  });
  return point;
}

/** Consecutive multiplications by one base, between two lists of exponents. */
export interface Run {
  base: Base;
  from: number[];
  to: number[];
}

/** The runs from the leading term down to exponents of zero, the main base last in each gap. */
export function runsOf(result: Result): Run[] {
  if (!nests(result)) return [];
  const runs: Run[] = [];
  result.terms.forEach((term, index) => {
    const gap = gapAfter(result.terms, index);
    let from = term.exponents;
    for (const [axis, base] of [...result.bases.entries()].reverse()) {
      if (!gap[axis]) continue;
      const to = from.with(axis, (from[axis] ?? 0) - gap[axis]);
      runs.push({ base, from, to });
      from = to;
    }
  });
  return runs;
}
