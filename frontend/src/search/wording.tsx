import type { Base, Result } from "@core/types";
import type { ReactNode } from "react";
import { useNotation } from "@/chain/useNotation";
import { baseColour } from "@/charts/colours";
import type { LegendItem } from "@/charts/Legend";
import { abbreviate, formatCost, formatCount, plural } from "@/text/format";
import { Tex } from "@/text/Tex";

export const bitsOf = (log2: number): number => Math.floor(log2) + 1;

export const ADDITION_DOT: LegendItem = { label: "addition", colour: "var(--add)", shape: "dot" };

export const divisionLegend = (bases: Base[]): LegendItem[] =>
  bases.map((base) => ({ label: `divide by ${base}`, colour: baseColour(base), shape: "line" }));

/** The value where the trace gives it, and otherwise its size. */
export function magnitude(value: string | undefined, log2: number): ReactNode {
  return <b>{value ? abbreviate(value) : `a ${formatCount(bitsOf(log2))}-bit value`}</b>;
}

function Sum({ result }: { result: Result }): ReactNode {
  const sum = useNotation(result)?.notation.sum;
  return sum ? <Tex>{sum.left + sum.right}</Tex> : <span aria-busy>…</span>;
}

/** The chain that a search found. A short one is written out. */
export function Outcome({ result }: { result: Result }): ReactNode {
  const { scalars, terms, cost, unit, optimal } = result;
  const short = scalars.length === 1 && terms.length <= 6 && (scalars[0]?.length ?? 0) < 12;
  return (
    <>
      Found {short ? <Sum result={result} /> : plural(terms.length, "term")}
      {cost && (
        <>
          , at <b>{formatCost(cost.total, unit)}</b>
        </>
      )}
      .{optimal && ` No chain is cheaper (${result.class}).`}
    </>
  );
}
