import "./program.css";
import { extent } from "d3-array";
import { scaleLinear, scaleSymlog } from "d3-scale";
import { curveStepAfter, line } from "d3-shape";
import type { ReactNode } from "react";
import { Axis } from "@/charts/Axis";
import { Chart } from "@/charts/Chart";
import { tooltip } from "@/charts/tooltip";
import { formatCost, formatNumber } from "@/text/format";

const MIN_TICK_DISTANCE = 15;
/** Excesses below this share of the least cost are on a linear scale. */
const LINEAR_SHARE = 0.005;

export const SCALE_REMARK = "The vertical scale magnifies the costs nearest to the least.";

export interface CostPoint {
  x: number;
  cost: number;
}

interface Props {
  label: string;
  /** In increasing order of `x`, and decreasing order of `cost`. */
  points: CostPoint[];
  unit: string;
  xLabel: string;
  xDomain: [number, number];
  /** The line continues from the last point to this x. */
  xEnd: number;
  formatX?: (x: number) => string;
  selectedX?: number;
  onSelect?: (x: number) => void;
}

/** A decreasing step function. Its scale is logarithmic in the excess over the least cost, since
 * the first improvement is often a hundred times the last. */
export function CostChart(props: Props): ReactNode {
  const { label, points, unit, xLabel, xDomain, xEnd, formatX = formatNumber, onSelect } = props;
  const [least = 0, greatest = 0] = extent(points, ({ cost }) => cost);
  return (
    <Chart label={label} height={190} margin={{ left: 58, right: 18 }}>
      {(area) => {
        const x = scaleLinear(xDomain, [10, area.width]);
        const excess = scaleSymlog([0, greatest - least || 1], [area.height - 12, 4]).constant(
          LINEAR_SHARE * least || 1,
        );
        const ticks: number[] = [];
        const y = Object.assign((cost: number) => excess(cost - least), { ticks: () => ticks });
        for (const { cost } of points.toReversed()) {
          if (ticks.every((tick) => y(tick) - y(cost) >= MIN_TICK_DISTANCE)) ticks.push(cost);
        }
        const getPath = line<CostPoint>(
          (point) => x(point.x),
          (point) => y(point.cost),
        ).curve(curveStepAfter);
        return (
          <>
            <Axis side="left" scale={y} area={area} label={`Cost (${unit})`} grid />
            <Axis side="bottom" scale={x} area={area} label={xLabel} format={formatX} integers />
            <g fill="var(--accent)" stroke="var(--accent)">
              {points.length > 0 && (
                <path
                  d={getPath([...points, { x: xEnd, cost: least }]) ?? ""}
                  fill="none"
                  strokeWidth={1.6}
                />
              )}
              {points.map((point) => (
                <g
                  key={point.x}
                  className="cost-point"
                  data-selectable={onSelect !== undefined}
                  transform={`translate(${x(point.x)},${y(point.cost)})`}
                  {...tooltip(
                    () => `${xLabel}: ${formatX(point.x)}; ${formatCost(point.cost, unit)}`,
                  )}
                  {...(onSelect && { onClick: () => onSelect(point.x) })}
                >
                  <circle r={3.2} stroke="transparent" strokeWidth={16} />
                  {point.x === props.selectedX && <circle r={7} fill="none" strokeWidth={1.5} />}
                </g>
              ))}
            </g>
          </>
        );
      }}
    </Chart>
  );
}
