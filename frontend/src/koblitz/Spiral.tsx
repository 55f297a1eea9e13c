import type { PlanePosition, Walk, WalkResult } from "@core/types";
import { max, range, ticks } from "d3-array";
import { type ReactNode, useMemo } from "react";
import { gapAfter } from "@/chain/notation";
import { type Area, Chart } from "@/charts/Chart";
import { baseColour } from "@/charts/colours";
import {
  angleOf,
  ComplexAxes,
  cameraAt,
  cameraOver,
  isSmall,
  Lattice,
  type Point,
  placeText,
  polar,
  Raised,
  useSquare,
} from "./plane";

const ADDITION = "var(--add)";

/** The base-2 logarithm of a point's distance from zero, and its angle. */
type Bearing = [bits: number, angle: number];

/** A piece of the way, which shows from a position of the player on. */
interface Leg {
  from: number;
  colour: string;
  bearings: Bearing[];
}

const bearingOf = ({ log2_norm, point }: PlanePosition): Bearing => [
  (log2_norm ?? Number.NEGATIVE_INFINITY) / 2,
  angleOf(point),
];

/** The core gives the value after each addition. Between two, each multiplication is an arc:
 * half a bit outward, turning one way for tau and the other for its conjugate. */
function legsOf({ plane, bases, terms }: WalkResult, walk: Walk): Leg[] {
  const { steps, target } = walk;
  const samples = isSmall(walk) ? 30 : 10;
  return steps.flatMap(({ value = target }, index) => {
    const from = Math.min(steps.length, index + 2);
    let end = bearingOf(value);
    const legs = gapAfter(terms, index).map((count, axis): Leg => {
      const [bits, angle] = end;
      const turn = (axis ? -1 : 1) * angleOf(plane.tau);
      const after = (times: number): Bearing => [bits + times / 2, angle + times * turn];
      end = after(count);
      const bearings = range(count * samples + 1).map((at) => after(at / samples));
      return { from, colour: baseColour(bases[axis] ?? "tau"), bearings };
    });
    const next = steps[index + 1]?.value;
    return next ? [...legs, { from, colour: ADDITION, bearings: [end, bearingOf(next)] }] : legs;
  });
}

interface Props {
  result: WalkResult;
  walk: Walk;
  position: number;
}

function Drawing({ result, walk, position, width, height }: Props & Area): ReactNode {
  const { small, camera, outermost, distance, locate, paths } = useMemo(() => {
    const legs = legsOf(result, walk);
    const bearings = legs.flatMap((leg) => leg.bearings);
    const small = isSmall(walk);
    const outermost = max(bearings, ([bits]) => bits) ?? 0;
    const distance = (bits: number) => (small ? 2 ** bits : Math.max(0, bits + 1));
    const plot = ([bits, angle]: Bearing): Point => polar(distance(bits), angle);
    const camera = small
      ? cameraOver({ width, height }, [[0, 0], ...bearings.map(plot)])
      : cameraAt({ width, height }, [0, 0], (height / 2 - 14) / distance(outermost));
    const locate = (bearing: Bearing) => camera.project(plot(bearing));
    const spell = (bearing: Bearing) => locate(bearing).map((at) => at.toFixed(1));
    const paths = legs.map((leg) => ({ ...leg, d: `M${leg.bearings.map(spell).join("L")}` }));
    return { small, camera, outermost, distance, locate, paths };
  }, [result, walk, width, height]);

  const shown = Map.groupBy(
    paths.filter(({ from }) => from <= position),
    ({ colour }) => colour,
  );
  const [goalX, goalY] = locate(bearingOf(walk.target));
  const thickness = Math.max(0.7, Math.min(2.2, 130 / outermost));
  return (
    <>
      <rect className="walk-frame" width={width} height={height} />
      {small && <Lattice camera={camera} tau={result.plane.tau} anchor={[0, 0]} />}
      <ComplexAxes camera={camera} />
      {[...shown].map(([colour, legs]) => (
        <path
          key={colour}
          className="walk-arc"
          d={legs.map(({ d }) => d).join("")}
          stroke={colour}
          strokeWidth={thickness}
        />
      ))}
      <circle className="walk-target" cx={goalX} cy={goalY} r={6} />
      {walk.steps.slice(0, position).map(({ digit, value = walk.target }, index) => {
        const [x, y] = locate(bearingOf(value));
        const current = index === position - 1;
        return (
          <g key={index} className="walk-stop" data-element={value.element}>
            {digit !== 0 && (
              <circle cx={x} cy={y} r={thickness + (current ? 2.6 : 1.2)} fill={ADDITION} />
            )}
            {small && current && position < walk.steps.length && (
              <text className="halo" x={x + 8} y={y - 8}>
                {placeText(value)}
              </text>
            )}
          </g>
        );
      })}
      {small ? (
        <text className="walk-goal halo" x={goalX + 9} y={goalY - 9}>
          {placeText(walk.target)}
        </text>
      ) : (
        ticks(0, outermost, 4).map((bits) => (
          <text
            key={bits}
            className="walk-radius halo"
            x={camera.project([-distance(bits), 0])[0]}
            y={height / 2 + 15}
          >
            {bits > 0 && <Raised text={`2^${bits}`} />}
          </text>
        ))
      )}
    </>
  );
}

/** Horner's running value, winding outward. A long walk has a logarithmic radius. */
export function Spiral(props: Props): ReactNode {
  return (
    <Chart label="The running multiple of the point, in the complex plane" {...useSquare()}>
      {(area) => <Drawing {...props} {...area} />}
    </Chart>
  );
}
