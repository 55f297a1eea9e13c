/** What both pictures of a walk share: the `walk` call's answer, and the lattice. */
import type { PlanePosition, Result, Walk } from "@core/types";
import { extent, range } from "d3-array";
import type { ComponentProps, ReactNode } from "react";
import { baseSymbol } from "@/chain/notation";
import type { Area, Chart } from "@/charts/Chart";
import { useProjectorMode } from "@/presenting/projectorMode";
import { formatCount } from "@/text/format";

export type Point = [re: number, im: number];

/** Up to this norm a whole walk fits on the lattice with every point in sight. */
const SMALL_LOG2_NORM = 12.5;
/** The closest that dots are drawn: those of the lattice itself, and those that stand in for it. */
const LEAST_SPACING = { lattice: 7, coarser: 16 };

export const isSmall = ({ target }: Walk): boolean => (target.log2_norm ?? 0) <= SMALL_LOG2_NORM;
export const angleOf = ([re, im]: Point): number => Math.atan2(im, re);
export const polar = (radius: number, angle: number): Point => [
  radius * Math.cos(angle),
  radius * Math.sin(angle),
];

/** Returns the `Chart` props of a plane, which is lower on a projector. */
export function useSquare(): Pick<ComponentProps<typeof Chart>, "height" | "margin"> {
  const maxHeight = useProjectorMode() ? 288 : 440;
  return {
    height: (width) => Math.min(maxHeight, width),
    margin: { top: 1, right: 1, bottom: 1, left: 1 },
  };
}

/** Maps the complex plane onto an area, with equal scales. */
export interface Camera {
  area: Area;
  /** The length on screen of 1. */
  scale: number;
  project: (point: Point) => Point;
}

export function cameraAt(area: Area, [re, im]: Point, scale: number): Camera {
  const project = (point: Point): Point => [
    area.width / 2 + (point[0] - re) * scale,
    area.height / 2 - (point[1] - im) * scale,
  ];
  return { area, scale, project };
}

export function cameraOver(area: Area, points: Point[]): Camera {
  const [left = 0, right = 0] = extent(points, ([re]) => re);
  const [bottom = 0, top = 0] = extent(points, ([, im]) => im);
  const across = (area.width - 70) / (right - left + 2);
  const scale = Math.min(across, (area.height - 50) / (top - bottom + 2), 60);
  return cameraAt(area, [(left + right) / 2, (bottom + top) / 2], scale);
}

/** The least power of tau whose multiples are far enough apart to draw. */
export const latticePower = ({ scale }: Camera): number =>
  scale >= LEAST_SPACING.lattice ? 0 : Math.ceil(2 * Math.log2(LEAST_SPACING.coarser / scale));

/** The dots of `anchor + tau^power Z[tau]`, as one path. */
export function Lattice(props: { camera: Camera; tau: Point; anchor: Point }): ReactNode {
  const { camera, tau, anchor } = props;
  const { width, height } = camera.area;
  const power = latticePower(camera);
  const spacing = camera.scale * 2 ** (power / 2);
  const [ux, uy] = polar(spacing, -power * angleOf(tau));
  const [vx, vy] = polar(spacing * Math.SQRT2, -(power + 1) * angleOf(tau));
  const [x0, y0] = camera.project(anchor);

  const determinant = ux * vy - uy * vx;
  const corners = [0, width].flatMap((x) => [0, height].map((y): Point => [x - x0, y - y0]));
  const covering = (coordinate: (corner: Point) => number) => {
    const [low = 0, high = 0] = extent(corners, coordinate);
    return range(Math.floor(low), Math.ceil(high) + 1);
  };
  const rows = covering(([x, y]) => (y * ux - x * uy) / determinant);
  let dots = "";
  for (const i of covering(([x, y]) => (x * vy - y * vx) / determinant)) {
    for (const j of rows) {
      const [x, y] = [x0 + i * ux + j * vx, y0 + i * uy + j * vy];
      if (x > 0 && x < width && y > 0 && y < height) dots += `M${x.toFixed(1)},${y.toFixed(1)}h0`;
    }
  }
  return <path className="walk-lattice" d={dots} strokeWidth={Math.min(3.5, 1 + spacing / 14)} />;
}

export function ComplexAxes({ camera: { area, project } }: { camera: Camera }): ReactNode {
  const [x, y] = project([0, 0]);
  return (
    <g className="axis">
      <line x2={area.width} y1={y} y2={y} />
      <line x1={x} x2={x} y2={area.height} />
      <text className="halo" x={area.width - 6} y={y + 21} textAnchor="end">
        Re
      </text>
      <text className="halo" x={x + 6} y={15}>
        Im
      </text>
    </g>
  );
}

/** "3 − 2τ", or the size of an element too long to write. */
export function placeText({ element, log2_norm }: PlanePosition): string {
  if (!element || (log2_norm ?? 0) > 40) {
    return `an element of ${formatCount(Math.ceil((log2_norm ?? 0) / 2))} bits`;
  }
  const [r0, r1] = element;
  const multiple = `${Math.abs(r1) === 1 ? "" : Math.abs(r1)}τ`;
  const sign = r0 ? (r1 < 0 ? " − " : " + ") : r1 < 0 ? "−" : "";
  return ((r0 || !r1 ? String(r0) : "") + (r1 ? sign + multiple : "")).replace("-", "−");
}

/** Returns term `index` of the expansion with the digit `digit`, such as "−τ^5·τ̄". */
export function formatTerm({ bases, terms }: Result, index: number, digit: number): string {
  const powers = bases.flatMap((base, baseIndex) => {
    const exponent = terms[index]?.exponents[baseIndex] ?? 0;
    return exponent ? baseSymbol(base) + (exponent > 1 ? `^${exponent}` : "") : [];
  });
  const factors = [...(Math.abs(digit) > 1 ? [`α${Math.abs(digit)}`] : []), ...powers];
  return (digit < 0 ? "−" : "+") + (factors.join("·") || "1");
}

/** "τ^2·τ̄" with its exponents raised, for SVG text. */
export function Raised({ text }: { text: string }): ReactNode {
  return text.split(/\^(\d+)/).map((part, index) => (
    <tspan
      key={index}
      dy={index % 2 ? -4.5 : index ? 4.5 : undefined}
      fontSize={index % 2 ? "0.75em" : "1em"}
    >
      {part || "\u200b"}
    </tspan>
  ));
}
