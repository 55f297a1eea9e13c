import type { Point, Product } from "@core/types";
import { scaleLinear } from "d3-scale";
import { type ReactNode, useState } from "react";
import { multiplesText } from "@/chain/notation";
import { Axis } from "@/charts/Axis";
import { type Area, Chart } from "@/charts/Chart";
import { familyOf, operationColour } from "@/charts/colours";
import { Figure } from "@/charts/Figure";
import { familyLegend } from "@/charts/Legend";
import { Player } from "@/controls/Player";
import { useCall } from "@/state/calls";

/** The answer of `multiply` with `steps`, on a curve small enough to list. */
/** A run with `steps`, on a built-in prime-field curve. */
export type ToyRun = Product & { curve: { id: string; p: string }; path: Point[] };

interface Stop {
  point: Point;
  label: string;
  /** The step that leads here. */
  operation?: string;
  verb?: string;
}

const VERBS: Record<string, string> = { dbl: "Double", tpl: "Triple" };

function stopsOf({ steps = [], path, points }: ToyRun): Stop[] {
  const hops = steps.flatMap(({ operation, part, values = [], negate }, index) => {
    const family = familyOf(operation, part);
    if (family === "table") return [];
    const verb = family === "add" ? `${negate?.[1] ? "Subtract" : "Add"} P` : VERBS[family];
    return { point: path[index] ?? null, label: multiplesText(values), operation, verb };
  });
  return [{ point: points[0] ?? null, label: "P" }, ...hops];
}

interface PlaneProps {
  area: Area;
  size: number;
  points: { x: number; y: number }[];
  stops: Stop[];
}

function Plane({ area, size, points, stops }: PlaneProps): ReactNode {
  const x = scaleLinear([0, size], [0, area.width]);
  const y = scaleLinear([0, size], [area.height, 0]);
  /** The point at infinity is drawn above the plane. */
  const place = (point: Point): [number, number] =>
    point ? [x(Number(point.x)), y(Number(point.y))] : [area.width / 2, -12];

  function arc(from: Point, to: Point): string {
    const [[x0, y0], [x1, y1]] = [place(from), place(to)];
    const [across, down] = [(x1 - x0) / 4, (y1 - y0) / 4];
    const [x, y] = [x0 + 2 * across + down / 3, y0 + 2 * down - across / 3];
    // Two halves, so that the middle can carry an arrow.
    return `M${x0},${y0}Q${x - across},${y - down} ${x},${y}T${x1},${y1}`;
  }

  return (
    <>
      <marker id="learn-arrow" orient="auto" markerUnits="userSpaceOnUse" overflow="visible">
        <path d="M-5,-4L4,0L-5,4Z" fill="context-stroke" />
      </marker>
      <Axis side="left" scale={y} area={area} label="y" />
      <Axis side="bottom" scale={x} area={area} label="x" />
      <path className="learn-points" d={points.map((at) => `M${x(at.x)},${y(at.y)}h0`).join("")} />
      {stops.slice(1).map(({ point, operation = "" }, index) => (
        <path
          key={index}
          className="learn-hop"
          data-latest={index === stops.length - 2}
          d={arc(stops[index]?.point ?? null, point)}
          pathLength={1}
          markerMid="url(#learn-arrow)"
          stroke={operationColour(operation)}
        />
      ))}
      {stops.map(({ point, label, operation }, index) => {
        const [cx, cy] = place(point);
        const latest = index === stops.length - 1;
        const crowded = stops.slice(index + 1).some((later) => {
          const [laterX, laterY] = place(later.point);
          return Math.abs(laterX - cx) < 32 && Math.abs(laterY - cy) < 16;
        });
        return (
          <g key={index} className="learn-stop" data-latest={latest}>
            <circle
              cx={cx}
              cy={cy}
              r={latest ? 6.5 : 4.5}
              fill={operation ? operationColour(operation) : "var(--ink)"}
            />
            <text className="halo" x={cx} y={crowded ? cy + 19 : cy - 11} textAnchor="middle">
              {point ? label : `${label} = ∞`}
            </text>
          </g>
        );
      })}
    </>
  );
}

interface Props {
  run: ToyRun;
  title?: string;
  /** "end" starts with every hop made, and "still" shows only the starting point. */
  mode?: string;
}

/** A point hopping over a toy curve, one operation of its chain at a time. */
export function Hops({ run, title, mode }: Props): ReactNode {
  const listed = useCall("curve", { curve: run.curve.id, list: true });
  const [chosen, setPosition] = useState(mode === "end" ? Number.POSITIVE_INFINITY : 0);
  const stops = stopsOf(run);
  const position = Math.min(chosen, stops.length - 1);
  const { point, label, verb = "Next" } = stops[position] as Stop;
  const where = point ? `(${Number(point.x)}, ${Number(point.y)})` : "the point at infinity";
  const kinds = stops.flatMap(({ operation }) => (operation ? familyOf(operation) : []));

  return (
    <Figure
      source={[run]}
      title={title ?? `From P to ${multiplesText(run.scalars)}`}
      subtitle={position === 0 ? `P is the point ${where}.` : `${verb}: ${label} is ${where}.`}
      legend={mode === "still" ? [] : familyLegend(kinds)}
    >
      <Chart
        label={`The points of a toy curve, with hops to ${stops
          .slice(0, position + 1)
          .map((stop) => stop.label)
          .join(", ")}`}
        height={(width) => Math.max(300, Math.min(400, width * 0.6))}
        margin={{ left: 32, right: 18, top: 28 }}
      >
        {(area) => (
          <Plane
            area={area}
            size={Number(run.curve.p)}
            points={listed.data?.points ?? []}
            stops={stops.slice(0, position + 1)}
          />
        )}
      </Chart>
      {mode !== "still" && (
        <Player
          label="Hop"
          position={position}
          length={stops.length - 1}
          rate={1.2}
          onChange={setPosition}
        />
      )}
    </Figure>
  );
}
