import type { ReactNode } from "react";
import { formatNumber } from "@/text/format";
import type { Area } from "./Chart";

interface Props {
  side: "left" | "bottom";
  scale: ((value: number) => number) & { ticks: (count?: number) => number[] };
  area: Area;
  /** The quantity and its unit. The left axis's label stands above the area, unrotated. */
  label?: string;
  ticks?: number[];
  /** Leaves out ticks between whole numbers. */
  integers?: boolean;
  format?: (value: number) => string;
  grid?: boolean;
}

export function Axis(props: Props): ReactNode {
  const { side, scale, area, label, integers, format = formatNumber, grid } = props;
  const room = side === "left" ? area.height / 55 : area.width / 85;
  const ticks = (props.ticks ?? scale.ticks(Math.max(2, room))).filter(
    (tick) => !integers || Number.isInteger(tick),
  );
  if (side === "left") {
    return (
      <g className="axis">
        {ticks.map((tick) => (
          <g key={tick} transform={`translate(0,${scale(tick)})`}>
            <line className={grid ? "grid" : undefined} x1={-4} x2={grid ? area.width : 0} />
            <text x={-8} dy="0.33em" textAnchor="end">
              {format(tick)}
            </text>
          </g>
        ))}
        {label && (
          <text className="axis-label" x={-28} y={-14}>
            ↑ {label}
          </text>
        )}
      </g>
    );
  }
  return (
    <g className="axis" transform={`translate(0,${area.height})`}>
      <line x2={area.width} />
      {ticks.map((tick) => (
        <g key={tick} transform={`translate(${scale(tick)},0)`}>
          {grid && <line className="grid" y2={-area.height} />}
          <line y2={4} />
          <text y={18} textAnchor="middle">
            {format(tick)}
          </text>
        </g>
      ))}
      {label && (
        <text className="axis-label" x={area.width} y={36} textAnchor="end">
          {label} →
        </text>
      )}
    </g>
  );
}
