import { extent, max, sort } from "d3-array";
import { scaleLinear, scaleLog } from "d3-scale";
import type { ReactNode } from "react";
import { formatNumber } from "@/text/format";
import { Axis } from "./Axis";
import { Chart, useWidth } from "./Chart";
import { Swatch } from "./Legend";
import { tooltip } from "./tooltip";

export interface Reading {
  x: number;
  y: number;
  /** Half the height of its error bar. */
  error?: number | null;
}

export interface Line {
  label: string;
  colour: string;
  readings: Reading[];
  dashed?: boolean;
  /** The x of a reading to ring. */
  ringed?: number;
}

interface Props {
  label: string;
  lines: Line[];
  xLabel: string;
  yLabel: string;
  logarithmic?: boolean;
  /** Names the values of x, when they are the positions 0, 1, 2 in this list. */
  names?: string[];
  height?: number;
}

const LABEL_HEIGHT = 14;
const LETTER_WIDTH = 6;

/** Moves heights apart, keeping their order and staying above the floor. */
function spread(heights: number[], floor: number): number[] {
  const placed = [...heights];
  let limit = floor;
  for (const index of sort(heights.keys(), (at) => -(heights[at] ?? 0))) {
    placed[index] = Math.min(heights[index] ?? 0, limit);
    limit = placed[index] - LABEL_HEIGHT;
  }
  return placed;
}

/** Lines with error bars. Several lines are named at their ends, or numbered where it is narrow. */
export function LineChart(props: Props): ReactNode {
  const { label, xLabel, yLabel, logarithmic, names, height = 290 } = props;
  const [box, width] = useWidth();
  const lines = props.lines.filter(({ readings }) => readings.length > 0);
  const all = lines.flatMap(({ readings }) => readings);
  const [left = 1, right = 1] = extent(all, ({ x }) => x);
  const [low = 0, high = 1] = extent(
    all.flatMap(({ y, error }) => [y - (error ?? 0), y + (error ?? 0)]),
  );
  const room = 16 + LETTER_WIDTH * (max(lines, (line) => line.label.length) ?? 0);
  const named = lines.length > 1 && room < 0.36 * width;
  const numbered = lines.length > 1 && !named;
  const xText = (x: number) => names?.[x] ?? formatNumber(x);

  return (
    <div ref={box}>
      <Chart label={label} height={height} margin={{ left: 54, right: named ? room : 24 }}>
        {(area) => {
          const x = (logarithmic ? scaleLog() : scaleLinear())
            .domain([left, right])
            .range([10, area.width]);
          const y = scaleLinear([low, high], [area.height - 10, 0]).nice();
          const every = Math.ceil(((names?.length ?? 0) * 40) / area.width);
          const round = right / left > 200 ? /^1/ : right / left > 5 ? /^[125]/ : /./;
          const ticks = names
            ? [...names.keys()].filter((index) => index % every === 0)
            : logarithmic
              ? x.ticks(4).filter((tick) => round.test(String(tick)))
              : undefined;
          const ends = spread(
            lines.map(({ readings }) => y(readings.at(-1)?.y ?? 0)),
            area.height - 8,
          );
          return (
            <>
              <Axis side="left" scale={y} area={area} label={yLabel} grid />
              <Axis
                side="bottom"
                scale={x}
                area={area}
                label={xLabel}
                ticks={ticks}
                format={xText}
                integers={all.every((at) => Number.isInteger(at.x))}
              />
              {lines.map(({ label: name, colour, readings, dashed, ringed }, index) => (
                <g
                  key={index}
                  className="chart-line"
                  data-line={name}
                  stroke={colour}
                  fill={colour}
                >
                  <polyline
                    points={readings.map((at) => `${x(at.x)},${y(at.y)}`).join(" ")}
                    fill="none"
                    strokeWidth={1.6}
                    strokeDasharray={dashed ? "4 3" : undefined}
                  />
                  {!dashed &&
                    readings.map((at, place) => (
                      <g
                        key={place}
                        {...tooltip(
                          () =>
                            `${name}, at ${xText(at.x)}: ${formatNumber(at.y)}${at.error ? ` ± ${formatNumber(at.error)}` : ""}`,
                        )}
                      >
                        <path
                          d={`M${x(at.x)},${y(at.y - (at.error ?? 0))}V${y(at.y + (at.error ?? 0))}`}
                          strokeOpacity={0.55}
                        />
                        <circle
                          cx={x(at.x)}
                          cy={y(at.y)}
                          r={readings.length > 24 ? 1.8 : 2.8}
                          stroke="transparent"
                          strokeWidth={10}
                        />
                        {at.x === ringed && (
                          <circle cx={x(at.x)} cy={y(at.y)} r={7} fill="none" strokeWidth={1.5} />
                        )}
                      </g>
                    ))}
                  {lines.length > 1 && (
                    <text
                      className="halo"
                      x={x(readings.at(-1)?.x ?? 0) + 10}
                      y={ends[index]}
                      dy="0.33em"
                      fontWeight={600}
                    >
                      {named ? name : index + 1}
                    </text>
                  )}
                </g>
              ))}
            </>
          );
        }}
      </Chart>
      {numbered && (
        <ol className="legend">
          {lines.map((line, index) => (
            <li key={index}>
              <Swatch colour={line.colour} shape={line.dashed ? "dashed" : "line"} />
              <b>{index + 1}</b> {line.label}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
