import "./chain.css";
import type { Result } from "@core/types";
import { group, max, range, sort, sum } from "d3-array";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { Axis } from "@/charts/Axis";
import { Chart } from "@/charts/Chart";
import { baseColour, familyOfBase } from "@/charts/colours";
import { Figure } from "@/charts/Figure";
import { familyLegend } from "@/charts/Legend";
import { spreadLabels } from "@/charts/labels";
import { plural } from "@/text/format";
import { bitPosition, bitsOf, type Run, runsOf } from "./geometry";
import { useLitTerm } from "./highlight";
import { withMinus } from "./notation";
import { TermTarget } from "./TermTarget";

const TITLE_HEIGHT = 18;
const LANE_HEIGHT = 56;
const BAND = 7;
const TICK = 11;
/** The line from a tick's end to its label. */
const LEADER = 5;
const DIGIT_WIDTH = 5.6;
const MAX_LABEL_SHIFT = 30;
/** Past the first limit single digits would blur, so only the leading bits are drawn. */
const MOST_BITS = 600;
const LEADING_BITS = 256;

const heightOf = (result: Result): number =>
  TITLE_HEIGHT + LANE_HEIGHT * result.scalars.length + 12;

interface Digit {
  digit: number;
  at: number;
}

/** Labels the `digits` on one side of a lane; `undefined` if they cannot all be read. */
function placeLabels(digits: Digit[], width: number): (Digit & { x: number })[] | undefined {
  const sorted = sort(digits, ({ at }) => at);
  const centres = spreadLabels(
    sorted.map(({ digit, at }) => ({ position: at, size: String(digit).length * DIGIT_WIDTH + 5 })),
    [-6, width + 8],
  );
  const labels = centres && sorted.map((label, index) => ({ ...label, x: centres[index] ?? 0 }));
  return labels?.every(({ at, x }) => Math.abs(x - at) <= MAX_LABEL_SHIFT) ? labels : undefined;
}

function DigitLabels({ digits, width }: { digits: Digit[]; width: number }): ReactNode {
  const [above, below] = [1, -1].map((sign) =>
    placeLabels(
      digits.filter(({ digit }) => Math.sign(digit) === sign),
      width,
    ),
  );
  if (!above || !below) {
    return (
      <text className="axis" x={width} y={-TICK - LEADER} textAnchor="end">
        too close to label
      </text>
    );
  }
  const labels = [...above, ...below];
  const leaders = labels.map(({ digit, at, x }) => {
    const side = -Math.sign(digit);
    return `M${at},${side * TICK}L${x},${side * (TICK + LEADER - 1)}`;
  });
  return (
    <>
      <path d={leaders.join("")} stroke="var(--muted)" strokeWidth={0.6} />
      {labels.map(({ digit, x }, index) => (
        <text
          key={index}
          className="digit"
          x={x}
          y={digit > 0 ? -TICK - LEADER - 1 : TICK + LEADER + 8}
        >
          {withMinus(digit)}
        </text>
      ))}
    </>
  );
}

interface StripProps {
  result: Result;
  x: ScaleLinear<number, number>;
  width: number;
  lit?: number | null;
  onLight?: (term: number | null) => void;
}

function Strip({ result, x, width, lit, onLight }: StripProps): ReactNode {
  const { bases, terms } = result;
  const positions = terms.map((term) => x(bitPosition(bases, term.exponents)));
  const inSight = (at = Number.POSITIVE_INFINITY) => at < width + 1;
  const bitWidth = x(0) - x(1);
  const room = width / Math.max(1, positions.filter(inSight).length);
  const litX = positions[lit ?? -1];

  /** While there is room, each multiplication is a cell of its own. */
  function cells({ base, from, to }: Run): string {
    const [left, right] = [x(bitPosition(bases, from)), x(bitPosition(bases, to))];
    if (!inSight(left)) return "";
    if (bitWidth < 4) return `M${left},0H${Math.min(right, width)}`;
    const cell = bitWidth * bitsOf(base);
    const starts = range(Math.round((right - left) / cell)).map((index) => left + index * cell);
    return starts.map((start) => `M${start + 0.5},0h${cell - 1}`).join("");
  }
  const bands = [...group(runsOf(result), (run) => run.base)].map(([base, runs]) => (
    <path key={base} d={runs.map(cells).join("")} stroke={baseColour(base)} strokeWidth={BAND} />
  ));

  return (
    <>
      <text y={12}>
        <tspan fontWeight={600}>{result.label}</tspan>
        <tspan dx={8} fill="var(--muted)">
          {plural(terms.length, "term")}
        </tspan>
      </text>
      {litX !== undefined && inSight(litX) && (
        <rect
          className="lit-mark"
          x={litX - 8}
          y={TITLE_HEIGHT}
          width={16}
          height={LANE_HEIGHT * result.scalars.length}
          rx={3}
        />
      )}
      {result.scalars.map((_, lane) => {
        const digits = terms.flatMap((term, index) => {
          const digit = term.digits[lane] ?? 0;
          return digit === 0 || !inSight(positions[index])
            ? []
            : { digit, at: positions[index] as number };
        });
        const tick = ({ digit, at }: Digit) =>
          digit > 0 ? `M${at},${BAND / 2}V${-TICK}` : `M${at},${-BAND / 2}V${TICK}`;
        const labelled = bitWidth >= 15 || (max(result.digits) ?? 1) > 1;
        return (
          <g key={lane} transform={`translate(0,${TITLE_HEIGHT + LANE_HEIGHT * (lane + 0.5)})`}>
            {bands.length > 0 ? bands : <path d={`M0,0H${width}`} stroke="var(--edge)" />}
            <path
              d={digits.map(tick).join("")}
              stroke="var(--add)"
              strokeWidth={Math.max(0.25, Math.min(2.5, room / 4))}
            />
            {labelled && <DigitLabels digits={digits} width={width} />}
          </g>
        );
      })}
      <TermTarget
        result={result}
        points={positions.map((at) => [at, (TITLE_HEIGHT + heightOf(result)) / 2])}
        area={{ y: 0, width, height: heightOf(result) }}
        onLight={onLight}
      />
    </>
  );
}

/** Chains along one axis of bits. The first is the one whose terms light up. */
export function DigitStrip({ results }: { results: Result[] }): ReactNode {
  const [lit, light] = useLitTerm();
  const bits = max(results, ({ bases, terms }) =>
    max(terms, (term) => bitPosition(bases, term.exponents)),
  );
  const top = Math.max(1, bits ?? 0);
  const cut = top > MOST_BITS;
  const pair = results[0]?.scalars.length === 2;
  return (
    <Figure
      title="The digits, most significant first"
      subtitle={`A tick up adds and a tick down subtracts; between them the point is only multiplied.${pair ? " The upper lane is P’s, the lower Q’s." : ""}`}
      caption={cut && `Only the leading ${LEADING_BITS} bits are drawn.`}
      source={results}
      legend={familyLegend([...results.flatMap(({ bases }) => bases.map(familyOfBase)), "add"])}
    >
      <Chart
        label={results
          .map(({ label, terms }) => `${label}: ${plural(terms.length, "term")}`)
          .join("; ")}
        height={sum(results, heightOf) + 44}
        margin={{ top: 0, left: 6, right: 8, bottom: 40 }}
      >
        {(area) => {
          const x = scaleLinear([top, cut ? top - LEADING_BITS : 0], [0, area.width]);
          return (
            <>
              {results.map((result, row) => (
                <g key={row} transform={`translate(0,${sum(results.slice(0, row), heightOf)})`}>
                  <Strip
                    result={result}
                    x={x}
                    width={area.width}
                    {...(row === 0 && { lit, onLight: light })}
                  />
                </g>
              ))}
              <Axis side="bottom" scale={x} area={area} integers label="Bits still to go" />
            </>
          );
        }}
      </Chart>
    </Figure>
  );
}
