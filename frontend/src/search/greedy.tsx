/** Plays the greedy search: each step takes the term closest to what is left. */
import type { Approximation, GreedyTrace, Result } from "@core/types";
import { cumsum, max } from "d3-array";
import { scaleLinear } from "d3-scale";
import { type ReactNode, useId } from "react";

import { Axis } from "@/charts/Axis";
import { Chart } from "@/charts/Chart";
import { Legend, type LegendItem } from "@/charts/Legend";
import { useProjectorMode } from "@/presenting/projectorMode";
import { abbreviate, formatCount, plural } from "@/text/format";
import type { Recording } from "./trace";
import { bitsOf, magnitude, Outcome } from "./wording";

const LEDGER_ROWS = 9;
const TARGET = "var(--series-1)";

const LEGEND: LegendItem[] = [
  { label: "terms as large as the target", colour: TARGET, shape: "line" },
  { label: "exponents allowed", colour: "var(--rule)" },
  { label: "term taken", colour: "var(--add)", shape: "dot" },
];

interface Props {
  result: Result;
  events: Approximation[];
  position: number;
}

const bitsGained = ({ target_log2, remainder_log2 }: Approximation): number =>
  target_log2 - (remainder_log2 ?? 0);

/** The trace gives a target's size. Its sign is that of the term taken. */
const targetOf = (event?: Approximation): string | undefined =>
  event?.target && (event.digit < 0 ? "−" : "") + event.target;

function TermText({ result, event }: { result: Result; event: Approximation }): ReactNode {
  const size = Math.abs(event.digit);
  return (
    <span className="number">
      {event.digit < 0 ? "−" : "+"}
      {size > 1 && `${size}·`}
      {result.bases.map((base, index) => (
        <span key={base}>
          {index > 0 && "·"}
          {base}
          <sup>{event.exponents[index]}</sup>
        </span>
      ))}
    </span>
  );
}

/** The terms on the exponent grid, where those near the target lie along a line. */
function Plane({ result, events, position }: Props): ReactNode {
  const clip = useId();
  const height = useProjectorMode() ? 310 : 360;
  const [across = 2, up = 3] = result.bases.map(Number);
  const extent = (axis: number, base: number) =>
    1.08 *
      (max(events, ({ bounds, target_log2 }) => bounds?.[axis] ?? target_log2 / Math.log2(base)) ??
        0) +
    0.5;
  const current = events[Math.max(0, position - 1)];
  const taken = events.slice(0, position);

  return (
    <Chart label="The terms taken so far, on the grid of exponents" height={height}>
      {(area) => {
        const x = scaleLinear([0, extent(0, across)], [0, area.width]);
        const y = scaleLinear([0, extent(1, up)], [area.height, 0]);
        const radius = Math.max(1.2, Math.min(5, 150 / events.length));
        const box = ({ bounds }: Approximation) =>
          `M0,${y(bounds?.[1] ?? y.invert(0))}H${x(bounds?.[0] ?? x.invert(area.width))}V${area.height}`;
        const line = ({ target_log2: bits }: Approximation) =>
          `M0,${y(bits / Math.log2(up))}L${x(bits / Math.log2(across))},${area.height}`;
        const lattice = x(1) >= 12 ? x.ticks(x.invert(area.width)).filter(Number.isInteger) : [];
        return (
          <>
            <clipPath id={clip}>
              <rect {...area} />
            </clipPath>
            <g clipPath={`url(#${clip})`} className="search-plane">
              {current && <path className="allowed" d={`${box(current)}H0Z`} />}
              {events.length < 200 && <path className="earlier" d={taken.map(line).join("")} />}
              {current && <path d={line(current)} stroke={TARGET} strokeWidth={1.8} />}
            </g>
            <Axis side="bottom" scale={x} area={area} label={`Power of ${across}`} integers />
            <Axis side="left" scale={y} area={area} label={`Power of ${up}`} integers />
            {lattice.flatMap((i) =>
              y
                .ticks(y.invert(0))
                .filter(Number.isInteger)
                .map((j) => (
                  <circle key={`${i} ${j}`} cx={x(i)} cy={y(j)} r={1.2} fill="var(--edge)" />
                )),
            )}
            {taken.map(({ exponents: [i = 0, j = 0] }, index) => (
              <circle
                key={index}
                className="search-term"
                data-exponents={`${i},${j}`}
                cx={x(i)}
                cy={y(j)}
                r={index === position - 1 ? radius + 2 : radius}
                fill="var(--add)"
              />
            ))}
          </>
        );
      }}
    </Chart>
  );
}

function Ledger({ result, events, position }: Props): ReactNode {
  const first = Math.max(0, position - LEDGER_ROWS);
  const most = max(events, bitsGained) || 1;
  return (
    <table className="table search-ledger">
      <thead>
        <tr>
          <th scope="col">Step</th>
          <th scope="col">Left to reach</th>
          <th scope="col">Closest term</th>
          <th scope="col">Bits gained</th>
        </tr>
      </thead>
      <tbody>
        {events.slice(first, position).map((event, index) => (
          <tr key={index}>
            <td className="number">{formatCount(first + index + 1)}</td>
            <td>{abbreviate(targetOf(event) ?? plural(bitsOf(event.target_log2), "bit"), 13)}</td>
            <td>
              <TermText result={result} event={event} />
            </td>
            <td className="number">
              <i style={{ width: `${(3.5 * Math.max(0, bitsGained(event))) / most}rem` }} />
              {event.remainder_log2 === null ? "exact" : bitsGained(event).toFixed(1)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function recordGreedy(result: Result, { events, cut }: GreedyTrace): Recording {
  function narrate(position: number): ReactNode {
    const event = events[position - 1];
    if (!event) return "The first target is the scalar itself. Press play, or step.";
    if (position === events.length) return <Outcome result={result} />;
    return (
      <>
        The closest allowed term to {magnitude(targetOf(event), event.target_log2)} is{" "}
        <TermText result={result} event={event} />, which leaves{" "}
        {magnitude(targetOf(events[position]), event.remainder_log2 ?? 0)}.
      </>
    );
  }
  return {
    work: [0, ...cumsum(events, ({ probes }) => probes)],
    candidate: "probe",
    frame: {
      subtitle:
        "Each step takes the term closest to what is left. In a chain no exponent may grow again, so the choice narrows.",
      caption: cut && "The recording stops before the search does.",

      table: () => ({
        headers: [
          "Target",
          "log2 of the target",
          "Digit",
          ...result.bases.map((base) => `Power of ${base}`),
          "Probes",
        ],
        rows: events.map((event) => [
          event.target,
          event.target_log2,
          event.digit,
          ...event.exponents,
          event.probes,
        ]),
      }),
    },
    narrate,
    draw: (position) => (
      <div className="columns">
        <div className="search-picture">
          <Legend items={LEGEND} />
          <Plane result={result} events={events} position={position} />
        </div>
        <Ledger result={result} events={events} position={position} />
      </div>
    ),
  };
}
