import type { Leak, Result } from "@core/types";
import { max, range, sum } from "d3-array";
import { type CSSProperties, Fragment, type ReactNode } from "react";
import { type Family, familyColour, familyName, familyOf } from "@/charts/colours";
import { Figure } from "@/charts/Figure";
import { plural } from "@/text/format";

/** A drawn signature for each kind of operation: the heights of its peaks. */
const PEAKS: Partial<Record<Family, number[]>> = {
  dbl: [4, 6, 4],
  tpl: [4, 7, 3, 7, 4],
  add: [6, 12, 9, 12, 9, 5],
};
const peaksOf = (family: Family): number[] => PEAKS[family] ?? range(7).map((at) => 8 - (at % 3));

const getBurstWidth = (family: Family): number => 2 * peaksOf(family).length + 3;

function Burst({ family, coloured }: { family: Family; coloured: boolean }): ReactNode {
  const peaks = peaksOf(family);
  const width = getBurstWidth(family);
  return (
    <svg viewBox={`0 0 ${width} 14`} style={{ width: `${width / 14}em` }} aria-hidden>
      <path
        d={`M0,13h1.5${peaks.map((peak, at) => `L${2.5 + 2 * at},${13 - peak}L${3.5 + 2 * at},${13 - peak / 3}`).join("")}V13H${width}`}
        stroke={coloured ? familyColour(family) : "var(--ink)"}
      />
    </svg>
  );
}

interface Pulse {
  family: Family;
  /** The multiple that it reaches. */
  value?: string;
}

function Pulses({ pulses, read }: { pulses: Pulse[]; read: boolean }): ReactNode {
  const label = pulses.map(({ family }) => familyName(family)).join(", ");
  return (
    <div className="learn-trace" role="img" aria-label={label}>
      {pulses.map(({ family, value }, index) => (
        <span key={index}>
          <Burst family={family} coloured={read} />
          {read && value && <small>{value}</small>}
        </span>
      ))}
    </div>
  );
}

function linesOf(answer: Result | Leak): Pulse[][] {
  if ("runs" in answer) {
    return answer.runs.map((run) => run.operations.map((one) => ({ family: familyOf(one) })));
  }
  const pulses = (answer.steps ?? []).map(({ operation, part, values }) => ({
    family: familyOf(operation, part),
    value: values?.[0],
  }));
  return [pulses.filter(({ family }) => family !== "table")];
}

interface Props {
  /** A result with its steps, or several watched runs. */
  of: Result | Leak;
  /** Colours the operations, and names the multiples where they are known. */
  read: boolean;
  title?: string;
}

/** An idealised power trace: each kind of operation has a shape of its own. */
export function Trace({ of, read, title = "What the power line shows" }: Props): ReactNode {
  const lines = linesOf(of);
  const longest = max(lines, (pulses) => sum(pulses, ({ family }) => getBurstWidth(family) / 14));
  const families = [...new Set(lines.flat().map(({ family }) => family))].sort().reverse();
  return (
    <Figure
      title={title}
      caption="The shapes are drawn, not measured; their order is the real one."
    >
      <ul className="legend learn-key" aria-label="Legend">
        {families.map((family) => (
          <li key={family} className="learn-trace">
            <Burst family={family} coloured={read} /> <small>{familyName(family)}</small>
          </li>
        ))}
      </ul>
      <div
        className="learn-traces"
        data-several={lines.length > 1}
        style={{ "--trace-width": longest } as CSSProperties}
      >
        {lines.map((pulses, index) => (
          <Fragment key={index}>
            {lines.length > 1 && <span className="label">Trace {index + 1}</span>}
            <Pulses pulses={pulses} read={read} />
          </Fragment>
        ))}
      </div>
    </Figure>
  );
}

/** The scalars that fit the first trace, struck out as later traces rule them out. */
export function Suspects({ leak: { runs } }: { leak: Leak }): ReactNode {
  const [first, latest] = [runs[0], runs.at(-1)];
  if (!first || !latest) return null;
  const unlisted = first.remaining - first.suspects.length;
  return (
    <Figure
      title={`After ${plural(runs.length, "trace")}: ${plural(latest.remaining, "suspect")}`}
      caption={unlisted > 0 && `The first trace also fits ${plural(unlisted, "larger scalar")}.`}
      picture={false}
    >
      <ul className="learn-suspects number" aria-label="Suspects">
        {first.suspects.map((value) => (
          <li key={value}>{latest.suspects.includes(value) ? <b>{value}</b> : <s>{value}</s>}</li>
        ))}
      </ul>
    </Figure>
  );
}
