import "./zoomable.css";
import { LocateFixed, Maximize, ZoomIn, ZoomOut } from "lucide-react";
import type { KeyboardEvent, PointerEvent, ReactNode } from "react";
import { IconButton } from "@/controls/Button";
import { type Brush, Canvas, inRem } from "./Canvas";
import { type Area, Chart, useWidth } from "./Chart";
import { hideTooltip, showTooltip } from "./tooltip";
import {
  type Frame,
  type Spot,
  useGestures,
  useViewport,
  type Viewport,
  type ZoomRange,
} from "./viewport";

const MARGIN = { top: 26, right: 14, bottom: 42, left: 44 };
const MINIMAP_HEIGHT = 52;
const ARROWS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** What is in sight: a painted layer, an SVG layer over it, and what to say about a point. */
export interface Scene {
  paint: (brush: Brush) => void;
  overlay: ReactNode;
  describe: (x: number, y: number) => ReactNode;
}

interface Props extends ZoomRange {
  label: string;
  /** The plotting area, given the width that there is room for. */
  fit: (width: number) => Area;
  scene: (frame: Frame, area: Area) => Scene;
  /** Paints the minimap. Keep it the same function from frame to frame. */
  overview: (brush: Brush, area: Area) => void;
}

function spotOf(event: PointerEvent): Spot {
  const box = event.currentTarget.getBoundingClientRect();
  return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
}

function Surface(props: { viewport: Viewport; area: Area; scene: Scene }): ReactNode {
  const { viewport, area, scene } = props;
  function point(event: PointerEvent): void {
    const [x, y] = spotOf(event);
    const content = scene.describe(x * area.width, y * area.height);
    if (content) showTooltip(event, content);
    else hideTooltip();
  }
  return (
    <rect
      ref={useGestures(viewport, area)}
      className="zoom-surface"
      data-zoomed={viewport.zoom > 1}
      {...area}
      onPointerMove={point}
      onPointerUp={point}
      onPointerLeave={(event) => event.pointerType !== "touch" && hideTooltip()}
    />
  );
}

interface MinimapProps extends Area, Pick<Props, "overview" | "focus"> {
  viewport: Viewport;
}

function Minimap({ viewport, overview, focus, width, height }: MinimapProps): ReactNode {
  const { zoom, frame, centre, show } = viewport;
  const percent = (fraction: number) => `${100 * fraction}%`;

  function pan(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    show(zoom, [centre[0] + arrow[0] / zoom / 4, centre[1] + arrow[1] / zoom / 4]);
  }

  return (
    <div
      className="minimap"
      role="slider"
      tabIndex={0}
      aria-label="Minimap: the part in sight"
      aria-valuenow={Math.round(100 * centre[0])}
      onKeyDown={pan}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        show(zoom, spotOf(event));
      }}
      onPointerMove={(event) => event.buttons === 1 && show(zoom, spotOf(event))}
    >
      <Canvas width={width} height={height} paint={overview} />
      <div
        className="minimap-frame"
        style={{
          left: percent(frame.left),
          top: percent(frame.top),
          width: percent(frame.width),
          height: percent(frame.height),
        }}
      />
      <div className="minimap-focus" style={{ left: percent(focus[0]) }} />
    </div>
  );
}

/** A chart on a canvas that can be zoomed, with a minimap. */
export function Zoomable({ label, fit, scene, overview, ...range }: Props): ReactNode {
  const [box, width] = useWidth();
  const viewport = useViewport(range);
  const { zoom, following, show } = viewport;
  const room = width - MARGIN.left - MARGIN.right;
  const area = fit(room);
  const seen = room > 0 && scene(viewport.frame, area);
  const zoomBy = (factor: number) => show(zoom * factor, following ? undefined : viewport.centre);
  const minimapWidth = range.sideways
    ? Math.max(60, room - 136)
    : (MINIMAP_HEIGHT * area.width) / area.height;

  return (
    <div ref={box} className="zoomable">
      {seen && (
        <>
          <Canvas
            {...area}
            paint={seen.paint}
            style={{ position: "absolute", top: inRem(MARGIN.top), left: inRem(MARGIN.left) }}
          />
          <Chart label={label} margin={MARGIN} height={area.height + MARGIN.top + MARGIN.bottom}>
            {() => (
              <>
                {seen.overlay}
                <Surface viewport={viewport} area={area} scene={seen} />
              </>
            )}
          </Chart>
        </>
      )}
      {seen && range.most > 1 && (
        <div className="zoom-tools" data-export="omit" style={{ marginLeft: inRem(MARGIN.left) }}>
          <Minimap
            viewport={viewport}
            overview={overview}
            focus={range.focus}
            width={minimapWidth}
            height={MINIMAP_HEIGHT}
          />
          <div>
            <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoomBy(2)} />
            <IconButton icon={ZoomOut} label="Zoom out" onClick={() => zoomBy(0.5)} />
            <IconButton icon={Maximize} label="Show the whole search" onClick={() => show(1)} />
            <IconButton
              icon={LocateFixed}
              label="Follow the search"
              aria-pressed={following}
              onClick={() => show(zoom, following ? viewport.centre : undefined)}
            />
          </div>
        </div>
      )}
    </div>
  );
}
