import type { Cell } from "@core/types";
import { extent, max } from "d3-array";
import { format } from "d3-format";
import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { Axis } from "@/charts/Axis";
import { Chart } from "@/charts/Chart";
import { seriesColour } from "@/charts/colours";
import { tooltip } from "@/charts/tooltip";

import { CONFIDENCE } from "@/experiments/types";
import { countDecimals, formatCount } from "@/text/format";

import { nameOf } from "./cells";

const FIGURES_WIDTH = 104;

function formatMean({ mean_cost, stderr }: Cell): string {
  if (mean_cost === null) return "";
  const write = format(`,.${countDecimals(mean_cost, 4, 1)}f`);
  return write(mean_cost) + (stderr === null ? "" : ` ± ${write(stderr)}`);
}

function gainText({ gain }: Cell): string {
  if (gain?.percent == null || (gain.wins === 0 && gain.losses === 0)) return "";
  return `${Math.abs(gain.percent).toFixed(2)}% ${gain.percent < 0 ? "dearer" : "cheaper"}`;
}

function Tip({ cell }: { cell: Cell }): ReactNode {
  return (
    <>
      <b>{cell.label}</b> ({cell.class})
      <p className="note">
        {formatCount(cell.samples)} samples.
        {cell.gain &&
          ` It beats the baseline on ${formatCount(cell.gain.wins)}, and loses on ${formatCount(cell.gain.losses)}.`}
      </p>
    </>
  );
}

/** One histogram a method on a common axis, with its mean and that mean's error bar. */
export function Distributions({ cells }: { cells: Cell[] }): ReactNode {
  // An optimum can lose to a method of another class, so classes that differ are named.
  const mixed = cells.some((cell) => cell.class !== cells[0]?.class);
  const row = cells.length > 9 ? 40 : 52;
  const [low = 0, high = 1] = extent(
    cells.flatMap(({ histogram: bins, mean_cost, stderr }) => {
      if (!bins || mean_cost === null) return [];
      // With few samples the error bar is wider than the histogram.
      const reach = CONFIDENCE * (stderr ?? 0);
      const end = bins.start + bins.width * bins.counts.length;
      return [bins.start, end, mean_cost - reach, mean_cost + reach];
    }),
  );
  return (
    <Chart
      label="The distribution of each method’s cost"
      height={cells.length * row + 48}
      margin={{ top: 4, left: 1, right: FIGURES_WIDTH }}
    >
      {(area) => {
        const beside = area.width > 560;
        const x = scaleLinear([low, high], [beside ? 200 : 12, area.width]);
        return (
          <>
            <Axis
              side="bottom"
              scale={x}
              ticks={x.ticks((x(high) - x(low)) / 80)}
              area={area}
              label={`Cost (${cells[0]?.unit})`}
              grid
            />
            {cells.map((cell, index) => {
              const { start = 0, width = 0, counts = [] } = cell.histogram ?? {};
              const height = scaleLinear([0, max(counts) ?? 1], [0, row - (beside ? 10 : 24)]);
              const outline = counts.map(
                (count, bin) => `V${-height(count)}H${x(start + width * (bin + 1))}`,
              );
              const reach = CONFIDENCE * (cell.stderr ?? 0);
              const right = area.width + FIGURES_WIDTH - 1;
              return (
                <g
                  key={index}
                  className="distribution"
                  transform={`translate(0,${row * (index + 1) - 6})`}
                  {...tooltip(() => <Tip cell={cell} />)}
                >
                  <line x2={right} stroke="var(--rule)" />
                  <path
                    d={`M${x(start)},0${outline.join("")}V0Z`}
                    fill={seriesColour(cell.series)}
                    fillOpacity={0.4}
                  />
                  {cell.mean_cost !== null && (
                    <g stroke="var(--ink)" strokeWidth={1.5}>
                      <path
                        d={`M${x(cell.mean_cost - reach)},-4v8v-4H${x(cell.mean_cost + reach)}v-4v8`}
                        fill="none"
                      />
                      <circle cx={x(cell.mean_cost)} r={2} />
                    </g>
                  )}
                  <text className="halo" y={beside ? (mixed ? -20 : -7) : 20 - row} fontSize={13.5}>
                    {nameOf(cell, cells)}
                  </text>
                  {beside && mixed && (
                    <text className="axis halo" y={-6}>
                      {cell.class}
                    </text>
                  )}
                  <text
                    className="number"
                    x={right}
                    y={gainText(cell) ? -20 : -7}
                    textAnchor="end"
                    fontWeight={600}
                    fontSize={13.5}
                  >
                    {formatMean(cell)}
                  </text>
                  <text className="axis" x={right} y={-6} textAnchor="end">
                    {gainText(cell)}
                  </text>
                </g>
              );
            })}
          </>
        );
      }}
    </Chart>
  );
}
