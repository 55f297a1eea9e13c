import { least } from "d3-array";
import { type ReactNode, useCallback, useMemo } from "react";
import { Axis } from "@/charts/Axis";
import type { Brush } from "@/charts/Canvas";
import type { Area } from "@/charts/Chart";
import type { Frame } from "@/charts/viewport";
import { type Scene, Zoomable } from "@/charts/Zoomable";
import { type Graph, getChildren, getCurrentBucket, type SearchNode } from "./graph";
import { describeNode } from "./narration";
import { buildOverviewModel, layOutOverview, type OverviewLayout } from "./overviewLayout";
import { DOT_COLOURS, paintDots, paintOverview } from "./overviewPainting";

const WHOLE_FRAME: Frame = { left: 0, top: 0, width: 1, height: 1 };
/** The fraction of the frame's width at which the current bucket is kept. */
const ANCHOR = 0.6;
const HOVER_RADIUS = 12;

/** Rings `node`, and draws its link if `showLink` is set. */
function Marker(props: { node: SearchNode; showLink: boolean; layout: OverviewLayout }): ReactNode {
  const { node, showLink, layout } = props;
  const [x, y] = layout.locate(node);
  const [parentX, parentY] = layout.locate(node.parent ?? node);
  const [left = 0, right = 0] = layout.x.range();
  if (x < left || x > right) return null;
  return (
    <g className="search-marker">
      {showLink && parentX >= left && <line x1={parentX} y1={parentY} x2={x} y2={y} />}
      <circle cx={x} cy={y} r={5.5} />
    </g>
  );
}

interface Props {
  graph: Graph;
  position: number;
  /** The node that the narration names. */
  subject?: SearchNode;
  tracedPath: SearchNode[];
  axisLabel: string;
  height: number;
}

/** A whole search, with its steady descent subtracted. A band marks the buckets of the detail. */
export function Overview(props: Props): ReactNode {
  const { graph, position, subject, tracedPath, axisLabel, height } = props;
  const model = useMemo(() => buildOverviewModel(graph), [graph]);
  const current = getCurrentBucket(graph, position);
  const focusBucket = tracedPath.at(-1)?.bucket ?? current.index;

  const paintMinimap = useCallback(
    (brush: Brush, area: Area) => {
      const layout = layOutOverview(model, WHOLE_FRAME, area);
      brush.context.globalAlpha = 0.6;
      paintDots(brush, layout, layout.nodes, Math.min(1, layout.radius), DOT_COLOURS.expanded);
    },
    [model],
  );

  function buildScene(frame: Frame, area: Area): Scene {
    const layout = layOutOverview(model, frame, area);
    const locateEdge = (bucket: number) => Math.max(0, Math.min(area.width, layout.x(bucket)));
    const fed = getChildren(graph, current).map(({ bucket }) => bucket);
    const left = locateEdge(current.index - 0.4);
    const right = locateEdge(fed.reduce((a, b) => Math.max(a, b), current.index) + 0.4);
    return {
      paint: (brush) => paintOverview(brush, graph, layout, position, tracedPath),
      overlay: (
        <>
          <Axis side="bottom" scale={layout.x} area={area} label={axisLabel} integers />
          <Axis
            side="left"
            scale={layout.y}
            ticks={layout.y.ticks(4)}
            area={area}
            label="Bits ahead of the mean pace"
          />
          {tracedPath.length === 0 && (
            <rect className="search-window" x={left} width={right - left} height={area.height} />
          )}
          {subject && (
            <Marker node={subject} showLink={position === subject.createdAt} layout={layout} />
          )}
        </>
      ),
      describe(x, y) {
        const getDistance = (node: SearchNode) => {
          const [nodeX, nodeY] = layout.locate(node);
          return Math.hypot(nodeX - x, nodeY - y);
        };
        const drawn = layout.nodes.filter((node) => node.createdAt <= position && !node.mergedInto);
        const nearest = least(drawn, getDistance);
        const isNear = nearest && getDistance(nearest) < HOVER_RADIUS;
        return isNear && describeNode(graph, nearest, position);
      },
    };
  }

  return (
    <Zoomable
      label={`${graph.nodes.length} nodes in ${graph.buckets.size} buckets, by ${axisLabel}`}
      sideways
      initial={model.span > 700 ? model.span / 350 : 1}
      // At the greatest zoom a link from the current bucket still ends inside the frame.
      most={Math.max(1, model.span / Math.max(6, (model.longestLink + 1) / (1 - ANCHOR)))}
      focus={[(focusBucket - model.start) / model.span, 0.5]}
      anchor={ANCHOR}
      fit={(width) => ({ width, height })}
      scene={buildScene}
      overview={paintMinimap}
    />
  );
}
