import type { GridTrace, Result } from "@core/types";
import { range } from "d3-array";
import { interpolateRgb } from "d3-interpolate";
import { scaleLinear } from "d3-scale";
import { type ReactNode, useCallback, useId } from "react";
import { Axis } from "@/charts/Axis";
import type { Brush } from "@/charts/Canvas";
import type { Area } from "@/charts/Chart";
import { baseColour } from "@/charts/colours";
import type { Frame } from "@/charts/viewport";
import { type Scene, Zoomable } from "@/charts/Zoomable";
import { useProjectorMode } from "@/presenting/projectorMode";
import { formatCost, formatNumber } from "@/text/format";

export const SHADES = 16;
/** From and to, for the cost of reaching a cell and for the corridor. */
export const RAMPS = {
  cost: ["var(--wash)", "var(--search-dear)"],
  corridor: ["var(--search-best)", "var(--search-near)"],
} as const;

export interface Grid {
  result: Result;
  trace: GridTrace;
  /** In recorded cells, of which each stands for `stride` by `stride` real ones. */
  columns: number;
  rows: number;
  dearest: number;
}

/** How far the two passes have come, in recorded diagonals. */
export interface Progress {
  /** Those before it have their costs. */
  swept: number;
  /** Those from it on show the corridor. */
  retraced: number;
}

function cellAt({ trace }: Grid, column: number, row: number) {
  const diagonal = column < 0 ? undefined : trace.events[column + row];
  return { cost: diagonal?.cost[row] ?? null, slack: diagonal?.slack[row] ?? null };
}

/** The ramp's shades, as pixels. */
function pixelsOf({ colour }: Brush, [from, to]: readonly [string, string]): number[][] {
  const mix = interpolateRgb(colour(from), colour(to));
  const channels = (shade: number) => mix(shade / (SHADES - 1)).match(/\d+/g) ?? [];
  return range(SHADES).map((shade) => [...[...channels(shade)].map(Number), 255]);
}

/** One pixel a cell, the first row at the bottom. */
function heatOf(brush: Brush, grid: Grid, progress: Progress, limit: number): OffscreenCanvas {
  const { columns, rows, dearest, trace } = grid;
  const [costs, corridor] = [pixelsOf(brush, RAMPS.cost), pixelsOf(brush, RAMPS.corridor)];
  const shade = (share: number) => Math.min(SHADES - 1, Math.floor(SHADES * (share || 0)));
  const image = new ImageData(columns, rows);
  trace.events.slice(0, progress.swept).forEach((diagonal, index) => {
    diagonal.cost.forEach((cost, row) => {
      if (cost === null) return;
      const slack = index >= progress.retraced ? (diagonal.slack[row] ?? null) : null;
      const near = slack !== null && slack <= limit;
      const pixel = near ? corridor[shade(slack / limit)] : costs[shade(cost / dearest)];
      image.data.set(pixel ?? [], 4 * ((rows - 1 - row) * columns + index - row));
    });
  });
  const canvas = new OffscreenCanvas(columns, rows);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

function paintHeat({ context }: Brush, heat: OffscreenCanvas, frame: Frame, area: Area): void {
  const [width, height] = [area.width / frame.width, area.height / frame.height];
  context.imageSmoothingEnabled = width < heat.width;
  context.drawImage(heat, -frame.left * width, -frame.top * height, width, height);
}

type Corner = [number, number];

/** The chain's way over the grid, from its leading term back to the scalar. */
function cornersOf({ terms }: Result): Corner[] {
  return [...terms.map(({ exponents: [i = 0, j = 0] }): Corner => [i, j]), [0, 0]];
}

interface Props {
  grid: Grid;
  progress: Progress;
  /** The corridor holds the cells on a chain at most this much dearer than the optimum. */
  limit: number;
}

/** The optimal search's grid as a heat map. */
export function GridMap({ grid, progress, limit }: Props): ReactNode {
  const { result, trace, columns, rows } = grid;
  const { stride = 1 } = trace;
  const clip = useId();
  const maxHeight = useProjectorMode() ? 250 : 420;
  const [across = 2, up = 3] = result.bases;
  const sweeping = progress.retraced >= trace.events.length;
  const front = sweeping ? progress.swept : progress.retraced;
  const corners = cornersOf(result);
  const shown = corners.filter(([i, j]) => !sweeping && i + j >= front * stride);
  const [focusI = 0, focusJ = 0] = corners.find(([i, j]) => i + j <= front * stride) ?? [];
  const beyond = front * stride - focusI - focusJ;

  const overview = useCallback(
    (brush: Brush, area: Area) => {
      const heat = heatOf(brush, grid, { swept: grid.trace.events.length, retraced: 0 }, limit);
      paintHeat(brush, heat, { left: 0, top: 0, width: 1, height: 1 }, area);
    },
    [grid, limit],
  );

  function scene(frame: Frame, area: Area): Scene {
    const edge = (share: number, count: number) => (share * count - 0.5) * stride;
    const [left, right] = [edge(frame.left, columns), edge(frame.left + frame.width, columns)];
    const [bottom, top] = [edge(1 - frame.top - frame.height, rows), edge(1 - frame.top, rows)];
    const x = scaleLinear([left, right], [0, area.width]);
    const y = scaleLinear([bottom, top], [area.height, 0]);
    const size = x(stride) - x(0);
    const inSight = (low: number, high: number) =>
      range(Math.max(0, Math.round(low / stride)), Math.round(high / stride) + 1);
    // A label stands in its cell's corner, clear of the chain through the middle.
    const labelled = size >= (grid.dearest < 100 ? 44 : 62) ? inSight(left, right) : [];
    const runs = (draw: (from: Corner, to: Corner) => string) =>
      shown.slice(1).reduce((path, to, index) => path + draw(shown[index] ?? to, to), "");
    const level = runs(([i], [nextI, nextJ]) => `M${x(i)},${y(nextJ)}H${x(nextI)}`);
    const upright = runs(([i, j], [, nextJ]) => `M${x(i)},${y(j)}V${y(nextJ)}`);
    const thickness = Math.max(2, Math.min(4, size / 2));
    // Steps too small to tell apart make one plain line.
    const dense = size / stride < 0.8;
    const reach = (front - 0.5) * stride;

    return {
      paint: (brush) => paintHeat(brush, heatOf(brush, grid, progress, limit), frame, area),
      overlay: (
        <>
          <Axis side="bottom" scale={x} area={area} label={`Divisions by ${across}`} integers />
          <Axis side="left" scale={y} area={area} label={`Divisions by ${up}`} integers />
          <clipPath id={clip}>
            <rect {...area} />
          </clipPath>
          <g clipPath={`url(#${clip})`} className="search-grid">
            {labelled.flatMap((column) =>
              inSight(bottom, top).map((row) => {
                const { cost } = cellAt(grid, column, row);
                if (cost === null || column + row >= progress.swept) return null;
                const place = { x: x(column * stride) - size / 2, y: y(row * stride) - size / 2 };
                return (
                  <g key={`${column} ${row}`} className="search-cell">
                    <rect {...place} width={size} height={size} />
                    <text x={place.x + 4} y={place.y + 13}>
                      {cost < 100 ? formatNumber(cost) : Math.round(cost)}
                    </text>
                  </g>
                );
              }),
            )}
            {sweeping && front > 0 && (
              <line className="search-frontier" x1={x(reach)} y1={y(0)} x2={x(0)} y2={y(reach)} />
            )}
            <path d={level + upright} stroke="var(--paper)" strokeWidth={thickness + 2} />
            <path
              d={level}
              stroke={dense ? "var(--ink)" : baseColour(across)}
              strokeWidth={thickness}
            />
            <path
              d={upright}
              stroke={dense ? "var(--ink)" : baseColour(up)}
              strokeWidth={thickness}
            />
            {shown.slice(0, result.terms.length).map(([i, j], index) => (
              <circle
                key={index}
                className="search-term"
                data-exponents={`${i},${j}`}
                cx={x(i)}
                cy={y(j)}
                r={dense ? 0 : thickness + 0.7}
                fill={index ? "var(--add)" : "var(--ink)"}
              />
            ))}
          </g>
        </>
      ),
      describe(pointX, pointY) {
        const column = Math.round(x.invert(pointX) / stride);
        const row = Math.round(y.invert(pointY) / stride);
        const { cost, slack } = cellAt(grid, column, row);
        if (cost === null || column + row >= progress.swept) return null;
        return (
          <>
            The scalar over {across}
            <sup>{column * stride}</sup>·{up}
            <sup>{row * stride}</sup>: <b>{formatCost(cost, result.unit)}</b> so far
            {slack !== null && !sweeping && (
              <p className="note">
                The best chain through here is{" "}
                {slack ? `${formatCost(slack, result.unit)} over the optimum` : "optimal"}.
              </p>
            )}
          </>
        );
      },
    };
  }

  function fit(width: number): Area {
    const size = Math.min(width / columns, maxHeight / rows, 96);
    return { width: size * columns, height: size * rows };
  }

  return (
    <Zoomable
      label={`The grid of divisions by ${across} and ${up}, shaded by cost`}
      initial={1}
      most={columns > 10 ? columns / 6 : 1}
      focus={[(focusI + beyond) / stride / columns, 1 - focusJ / stride / rows]}
      fit={fit}
      scene={scene}
      overview={overview}
    />
  );
}
