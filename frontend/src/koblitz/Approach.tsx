import type { Walk, WalkResult } from "@core/types";
import { max } from "d3-array";
import { type ReactNode, useEffect, useId, useState } from "react";
import { Chart } from "@/charts/Chart";
import { prefersReducedMotion } from "@/state/theme";
import {
  ComplexAxes,
  cameraAt,
  cameraOver,
  formatTerm,
  isSmall,
  Lattice,
  latticePower,
  type Point,
  placeText,
  Raised,
  useSquare,
} from "./plane";

const CLOSEST_RADIUS = 16;
/** Further off screen than this, a browser draws a line badly. */
const FAR = 1e5;

/** Glides to a new value. A leap is not worth watching, so it starts from close by. */
function useGliding(goal: number): number {
  const [value, setValue] = useState(goal);
  const near = Math.max(goal - 2, Math.min(goal + 2, value));
  useEffect(() => {
    if (near === goal) return;
    const next = Math.abs(goal - near) < 0.02 ? goal : near + (goal - near) / 5;
    const frame = requestAnimationFrame(() => setValue(next));
    return () => cancelAnimationFrame(frame);
  }, [goal, near]);
  return prefersReducedMotion() ? goal : near;
}

interface Props {
  result: WalkResult;
  walk: Walk;
  position: number;
}

/** The sum of the terms so far, closing in on the scalar. A long walk is followed ever closer. */
export function Approach({ result, walk, position }: Props): ReactNode {
  const id = useId();
  const square = useSquare();
  const small = isSmall(walk);
  // Measured from the target, the last steps of a long walk keep their precision.
  const stops: Point[] = small
    ? [[0, 0], ...walk.steps.map(({ sum }) => sum.point)]
    : [walk.target, ...walk.steps.map(({ rest }) => rest)].map(({ point }) => [
        -point[0],
        -point[1],
      ]);
  const recent = stops.slice(Math.max(0, position - 1), position + 1);
  const reach = max(recent, (stop) => Math.hypot(...stop)) ?? 0;
  const radius = 2 ** useGliding(Math.log2(Math.max(CLOSEST_RADIUS, 1.25 * reach)));

  return (
    <Chart label="The partial sums of the expansion, in the complex plane" {...square}>
      {(area) => {
        const camera = small
          ? cameraOver(area, stops)
          : cameraAt(area, [0, 0], area.height / 2 / radius);
        const points = stops.map(camera.project);
        const [goalX = 0, goalY = 0] = points.at(-1) ?? [];
        const power = latticePower(camera);
        return (
          <>
            <clipPath id={`${id}-clip`}>
              <rect {...area} />
            </clipPath>
            <marker
              id={id}
              viewBox="0 -4 9 8"
              refX={9}
              markerWidth={4.5}
              markerHeight={4}
              orient="auto"
            >
              <path d="M0,-4L9,0L0,4Z" fill="var(--add)" />
            </marker>
            <rect className="walk-frame" {...area} />
            <g clipPath={`url(#${id}-clip)`}>
              <Lattice
                camera={camera}
                tau={result.plane.tau}
                anchor={stops[small ? 0 : position] ?? [0, 0]}
              />
              {small && <ComplexAxes camera={camera} />}
              <circle className="walk-target" cx={goalX} cy={goalY} r={6} />
              {walk.steps.slice(0, position).map(({ digit }, index) => {
                const [[x1, y1] = [0, 0], [x2, y2] = [0, 0]] = points.slice(index, index + 2);
                const length = Math.hypot(x2 - x1, y2 - y1);
                if (digit === 0 || length > FAR || Math.hypot(x1, y1) > FAR) return null;
                const [x, y] = [
                  (x1 + x2) / 2 + (24 * (y2 - y1)) / length,
                  (y1 + y2) / 2 - (14 * (x2 - x1)) / length,
                ];
                return (
                  <g key={index} className="walk-step" data-current={index === position - 1}>
                    <line
                      {...{ x1, y1, x2, y2 }}
                      markerEnd={length > 9 ? `url(#${id})` : undefined}
                    />
                    {length > 30 && (
                      <text className="halo" x={x} y={y} dy="0.33em">
                        <Raised text={formatTerm(result, index, digit)} />
                      </text>
                    )}
                  </g>
                );
              })}
              {small && (
                <text className="walk-goal halo" x={goalX + 9} y={goalY - 9}>
                  {placeText(walk.target)}
                </text>
              )}
            </g>
            <text className="axis halo" x={8} y={area.height - 9}>
              <Raised text={power ? `Dots are τ^${power} apart` : "Dots are the points of Z[τ]"} />
            </text>
          </>
        );
      }}
    </Chart>
  );
}
