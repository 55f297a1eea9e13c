/** Plays the optimal search: the sweep outward, then the corridor and the chain on the way back. */
import type { Diagonal, GridTrace, Result } from "@core/types";
import { cumsum, max, range, sum } from "d3-array";
import type { ReactNode } from "react";
import { Legend } from "@/charts/Legend";
import { Slider } from "@/controls/Slider";
import { usePersistedState } from "@/state/usePersistedState";
import { formatCost, formatCount, formatNumber, formatPercent, plural } from "@/text/format";
import { type Grid, GridMap, type Progress, RAMPS, SHADES } from "./GridMap";
import type { Recording } from "./trace";
import { ADDITION_DOT, divisionLegend, Outcome } from "./wording";

const filled = ({ cost }: Diagonal): number => cost.filter((price) => price !== null).length;

function Ramp({ of, title, end }: { of: keyof typeof RAMPS; title: string; end: string }) {
  const [from, to] = RAMPS[of];
  return (
    <div className="search-ramp note">
      <span className="label">{title}</span>
      <div>
        {range(SHADES).map((shade) => (
          <i
            key={shade}
            style={{
              background: `color-mix(in srgb, ${to} ${(100 * shade) / (SHADES - 1)}%, ${from})`,
            }}
          />
        ))}
      </div>
      <span>0</span>
      <span>{end}</span>
    </div>
  );
}

function Picture({ grid, progress }: { grid: Grid; progress: Progress }): ReactNode {
  const { result, trace, dearest, columns } = grid;
  const perBit = Number((dearest / (columns * (trace.stride ?? 1))).toPrecision(1)) || 1;
  const [chosen, choose] = usePersistedState("corridor", -1);
  const limit = chosen >= 0 ? chosen : perBit * (columns > 24 ? 2 : 0.5);
  const hasCorridor = !trace.cut;
  const near = sum(trace.events, ({ slack }) =>
    sum(slack, (s) => Number(s !== null && s <= limit)),
  );
  const inUnit = (value: number) => `${formatNumber(value)} ${result.unit}`;

  return (
    <div className="search-aside">
      <div className="search-picture">
        <Legend items={[...divisionLegend(result.bases.slice(0, 2)), ADDITION_DOT]} />
        <GridMap grid={grid} progress={progress} limit={limit} />
      </div>
      <div className="search-keys">
        <Ramp of="cost" title="Cost to reach a cell" end={formatCost(dearest, result.unit)} />
        {hasCorridor && (
          <>
            <Ramp of="corridor" title="Over the optimum by" end={inUnit(limit)} />
            <div data-export="omit">
              <Slider
                label="Corridor width"
                value={limit}
                min={0}
                max={10 * perBit}
                step={perBit / 10}
                format={inUnit}
                onChange={choose}
              />
              <p className="note">
                {formatPercent(near / sum(trace.events, filled))} of the cells lie on a chain within{" "}
                {inUnit(limit)} of the optimum.
              </p>
            </div>
          </>
        )}
      </div>
    </div>
  );
}

export function recordGrid(result: Result, trace: GridTrace): Recording {
  const { events, stride = 1 } = trace;
  const count = events.length;
  // The leading term may be a little larger than the scalar, and so lie just past the cells.
  const [lastColumn = 0, lastRow = 0] =
    result.terms[0]?.exponents.map((power) => Math.ceil(power / stride)) ?? [];
  const grid: Grid = {
    result,
    trace,
    columns: Math.max(count, lastColumn + 1),
    rows: Math.max(max(events, ({ cost }) => cost.length) ?? 1, lastRow + 1),
    dearest: max(events, ({ cost }) => max(cost, (price) => price ?? 0)) ?? 0,
  };
  const swept = [0, ...cumsum(events, (diagonal) => filled(diagonal) * stride ** 2)];
  const progressAt = (position: number): Progress => ({
    swept: Math.min(count, position),
    retraced: 2 * count - position,
  });

  function narrate(position: number): ReactNode {
    const diagonal = events[position - 1];
    if (position === 0)
      return "The search starts from the scalar, at the corner. Press play, or step.";
    if (position === 2 * count) return <Outcome result={result} />;
    if (!diagonal)
      return "Every cell has its cost. Walking back finds the chain, and its near rivals.";
    return `Diagonal ${formatCount(diagonal.index)}: ${plural(filled(diagonal) * stride, "cell")} at once, each from the cheaper of its neighbours on the diagonal before.`;
  }

  const buildCellTable = () => ({
    headers: ["i", "j", `Cost (${result.unit})`, `Over the optimum (${result.unit})`],
    rows: events.flatMap(({ index, cost, slack }) =>
      cost.map((price, row) => [index - row * stride, row * stride, price, slack[row]]),
    ),
  });
  const buildChainTable = () => ({
    caption: "The cells at which the chain adds a term. The CSV export has the whole grid.",
    headers: ["Digit", ...result.bases.map((base) => `Power of ${base}`)],
    rows: result.terms.map(({ digits, exponents }) => [digits[0], ...exponents]),
  });

  const notes = [
    stride > 1 && `One cell in ${stride} is shown along each axis.`,
    result.bases.length > 2 && "Each cell shows its cheapest over the powers of the other bases.",
    trace.cut && "At this size the corridor is left out.",
  ];
  return {
    work: [...swept, ...events.map(() => swept[count] ?? 0)],
    candidate: "cell",
    frame: {
      subtitle:
        "A cell is the scalar after so many divisions by each base, rounded up or down. Every chain is a staircase over this grid.",
      caption: notes.filter(Boolean).join(" "),
      table: (format) => (format === "csv" ? buildCellTable() : buildChainTable()),
    },
    narrate,
    draw: (position) => <Picture grid={grid} progress={progressAt(position)} />,
  };
}
