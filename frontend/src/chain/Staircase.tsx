import "./chain.css";
import type { Result } from "@core/types";
import { group, max, range } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { Axis } from "@/charts/Axis";
import { type Area, Chart } from "@/charts/Chart";
import { baseColour, familyName, familyOfBase, seriesColour } from "@/charts/colours";
import { Figure } from "@/charts/Figure";
import type { LegendItem } from "@/charts/Legend";
import { plural } from "@/text/format";
import { gridPoint, type Point, type Run, runsOf } from "./geometry";
import { useLitTerm } from "./highlight";
import {
  baseSymbol,
  isKoblitzChain,
  isNegative,
  multiplesText,
  nests,
  withMinus,
} from "./notation";
import { TermTarget } from "./TermTarget";

interface Props {
  result: Result;
  /** Other chains for the same scalars, drawn thinly behind it. */
  others?: Result[];
  controls?: ReactNode;
}

/** The grid's crossings are drawn while they are at least this far apart. */
const LATTICE_SPACING = 14;

/** The series colours that look least like an operation's come first. */
const otherColour = (index: number): string => seriesColour([1, 7, 4, 3, 6, 5, 2][index % 7] ?? 0);

/** Each term's digits, above and to the left where no step runs, unless the last label is there. */
function Labels({ result, points }: { result: Result; points: Point[] }): ReactNode {
  let taken: Point = [Number.POSITIVE_INFINITY, 0];
  return result.terms.map(({ digits }, index) => {
    const [x, y] = points[index] as Point;
    const text =
      digits.length > 1
        ? multiplesText(digits.map(String)).replaceAll(" ", "")
        : withMinus(digits.join());
    if (x > taken[0] && Math.abs(y - taken[1]) < 12) return null;
    taken = [x - 7 * text.length - 2, y];
    return (
      <text key={index} className="halo" x={x - 2} y={y - 8} textAnchor="end">
        {text}
      </text>
    );
  });
}

function Marks({ result, others = [], area }: Props & { area: Area }): ReactNode {
  const [lit, light] = useLitTerm();
  const corners = [result, ...others].flatMap(({ bases, terms }) =>
    terms.map((term) => gridPoint(bases, term.exponents)),
  );
  const columns = Math.max(3, max(corners, ([across]) => across) ?? 0);
  const rows = Math.max(2, Math.ceil(max(corners, ([, up]) => up) ?? 0));
  const x = scaleLinear([0, columns], [0, area.width]);
  const y = scaleLinear([0, rows], [area.height - 12, 0]);
  const place = ({ bases }: Result, exponents: number[]): Point => {
    const [across, up] = gridPoint(bases, exponents);
    return [x(across), y(up)];
  };
  const path = (chain: Result, runs: Run[]) =>
    runs.map(({ from, to }) => `M${place(chain, from)}L${place(chain, to)}`).join("");

  const points = result.terms.map((term) => place(result, term.exponents));
  const [startX, startY] = points[0] ?? [0, 0];
  const room =
    (nests(result) ? startX + y(0) - startY : area.width + area.height) /
    Math.max(1, points.length - 1);
  const radius = points.length < 2 ? 5.5 : Math.min(5.5, room / 5);
  const lattice = Math.min(area.width / columns, area.height / rows) >= LATTICE_SPACING;
  const koblitz = isKoblitzChain(result);
  const pair = result.scalars.length > 1;
  // A dot's fill already tells 1 from -1.
  const labelled = radius > (pair ? 5 : 4) && (lattice || pair || result.digits.length > 1);
  const start =
    nests(result) && points.length > 1 && result.evaluation !== "right-to-left" && points[0];
  const litPoint = lit === null ? undefined : points[lit];

  return (
    <>
      <Axis
        side="left"
        scale={y}
        area={area}
        integers
        grid={!lattice}
        label={`Exponent of ${koblitz ? "τ̄" : 3}`}
      />
      <Axis
        side="bottom"
        scale={x}
        area={area}
        integers
        label={`Exponent of ${koblitz ? "τ" : 2}`}
      />
      {lattice && (
        <path
          className="lattice"
          d={range(columns + 1)
            .flatMap((i) => range(rows + 1).map((j) => `M${x(i)},${y(j)}h0`))
            .join("")}
        />
      )}
      {others.map((other, index) => (
        <g key={index} className="other-chain" stroke={otherColour(index)}>
          <path d={path(other, runsOf(other))} strokeWidth={1.1} />
          <path
            d={other.terms.map((term) => `M${place(other, term.exponents)}h0`).join("")}
            strokeWidth={nests(other) ? Math.min(4, radius * 1.1) : 5}
          />
        </g>
      ))}
      {litPoint && <circle className="lit-mark" cx={litPoint[0]} cy={litPoint[1]} r={radius + 8} />}
      {[...group(runsOf(result), (run) => run.base)].map(([base, runs]) => (
        <path
          key={base}
          className="run"
          d={path(result, runs)}
          stroke={baseColour(base)}
          strokeWidth={Math.max(2.5, radius * 0.65)}
        />
      ))}
      {result.terms.map((term, index) => {
        const [cx, cy] = points[index] as Point;
        const sign = isNegative(term) ? "minus" : "plus";
        return (
          <circle
            key={index}
            className={sign}
            cx={cx}
            cy={cy}
            r={radius}
            strokeWidth={radius / 2.6}
          />
        );
      })}
      {labelled && <Labels result={result} points={points} />}
      {start && (
        <text
          className="halo start"
          x={start[0]}
          y={start[1]}
          {...(start[0] < area.width - 40
            ? { dx: radius + 6, dy: "0.3em" }
            : { dx: 10, dy: labelled ? -23 : -12, textAnchor: "end" })}
        >
          start
        </text>
      )}
      <TermTarget result={result} points={points} area={area} onLight={light} />
    </>
  );
}

/** A chain as a walk over the grid of exponents, from its leading term down to the origin. */
export function Staircase({ result, others = [], controls }: Props): ReactNode {
  const legend: LegendItem[] = [
    ...(nests(result) ? result.bases : []).map((base) => ({
      label: familyName(familyOfBase(base)),
      colour: baseColour(base),
      shape: "line" as const,
    })),
    { label: "add", colour: "var(--add)", shape: "dot" },
    { label: "subtract", colour: "var(--add)", shape: "ring" },
    ...others.map((other, index) => ({
      label: other.label,
      colour: otherColour(index),
      shape: "thin" as const,
    })),
  ];
  const further = [result, ...others].some(({ bases, terms }) =>
    bases.some((base, axis) => Number(base) > 3 && terms.some((term) => term.exponents[axis])),
  );

  return (
    <Figure
      title={`${result.label}: ${plural(result.terms.length, "term")}`}
      subtitle={
        nests(result)
          ? "A step multiplies the point; each later dot adds to it."
          : "A dot is a term. These terms do not nest, so no staircase joins them."
      }
      caption={further && "A factor 5 counts as 1.46 factors 3, and larger bases likewise."}
      source={[result, ...others]}
      legend={legend}
      controls={controls}
      table={() => ({
        headers: [
          ...result.scalars.map((_, index) => `Digit of ${"PQ"[index]}`),
          ...result.bases.map((base) => `Exponent of ${base}`),
        ],
        rows: result.terms.map(({ digits, exponents }) => [...digits, ...exponents]),
      })}
    >
      <Chart
        label={`The ${result.terms.length} terms over the exponents of ${result.bases.map(baseSymbol).join(", ")}`}
        height={(width) => Math.max(250, Math.min(340, width * 0.56))}
        margin={{ left: 32, top: 36, right: 14 }}
      >
        {(area) => <Marks result={result} others={others} area={area} />}
      </Chart>
    </Figure>
  );
}
