import { select } from "d3-selection";
import { type D3ZoomEvent, zoom as zoomBehaviour, zoomIdentity } from "d3-zoom";
import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from "react";
import { usePersistedState } from "@/state/usePersistedState";
import type { Area } from "./Chart";

/** A place as fractions of the whole picture, from its top left. */
export type Spot = [number, number];

/** The part in sight, in the same fractions. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface ZoomRange {
  /** Whether zooming stretches only the horizontal axis. */
  sideways?: boolean;
  initial: number;
  most: number;
  /** Where the action is. The view follows it until the reader drags away. */
  focus: Spot;
  /** How far across the frame the focus is kept. */
  anchor?: number;
}

export interface Viewport {
  zoom: number;
  frame: Frame;
  centre: Spot;
  following: boolean;
  /** Without a centre the view follows the focus. */
  show: (zoom: number, centre?: Spot) => void;
}

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));
const rounded = (value: number): number => Number(value.toFixed(5));

export function useViewport({ sideways, initial, most, focus, anchor = 0.5 }: ZoomRange): Viewport {
  const [kept, keep] = usePersistedState<number[]>("zoom", []);
  const [chosen = initial, x, y = focus[1]] = kept.filter(Number.isFinite);
  const zoom = clamp(chosen, 1, most);
  const [width, height] = [1 / zoom, sideways ? 1 : 1 / zoom];
  const left = clamp(x === undefined ? focus[0] - anchor * width : x - width / 2, 0, 1 - width);
  const top = clamp(y - height / 2, 0, 1 - height);
  return {
    zoom,
    frame: { left, top, width, height },
    centre: [left + width / 2, top + height / 2],
    following: kept.length < 3,
    show: (next, centre) => keep([clamp(next, 1, most), ...(centre ?? [])].map(rounded)),
  };
}

/** The wheel alone and a single finger are left to scroll the page. */
function isGesture(event: WheelEvent | TouchEvent | MouseEvent): boolean {
  if (event.type === "wheel") return event.ctrlKey || event.metaKey;
  return "touches" in event ? event.touches.length > 1 : event.button === 0;
}

/** Lets dragging, pinching and Ctrl with the wheel move the viewport. */
export function useGestures(viewport: Viewport, area: Area): RefObject<SVGRectElement | null> {
  const surface = useRef<SVGRectElement>(null);
  const { zoom, frame } = viewport;
  const onZoom = useEffectEvent(({ transform }: D3ZoomEvent<SVGRectElement, unknown>) => {
    const [x, y] = transform.invert([area.width / 2, area.height / 2]);
    viewport.show(transform.k, [x / area.width, y / area.height]);
  });

  useLayoutEffect(() => {
    if (!surface.current) return;
    const behaviour = zoomBehaviour<SVGRectElement, unknown>()
      .filter(isGesture)
      .scaleExtent([1, Number.POSITIVE_INFINITY])
      .duration(0)
      .on("zoom", (event) => onZoom(event));
    const selection = select(surface.current).call(behaviour);
    return () => void selection.on(".zoom", null);
  }, []);

  // d3-zoom starts each gesture from the transform that it finds on the element.
  useLayoutEffect(() => {
    const shift = [-frame.left * area.width, -frame.top * area.height] as const;
    select(surface.current).property("__zoom", zoomIdentity.scale(zoom).translate(...shift));
  });
  return surface;
}
