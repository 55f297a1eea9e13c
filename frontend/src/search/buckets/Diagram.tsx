import { range } from "d3-array";
import type { ReactNode } from "react";
import { Chart } from "@/charts/Chart";
import { baseColour } from "@/charts/colours";
import { tooltip } from "@/charts/tooltip";
import { type DiagramLayout, locateLabel } from "./diagramLayout";
import { type Graph, getState, type SearchNode } from "./graph";
import { formatMove, formatNode, getLinkSegments } from "./moves";
import { NodeLabel } from "./NodeLabel";
import { describeNode } from "./narration";

interface Props {
  graph: Graph;
  layout: DiagramLayout;
  position: number;
  /** The node that the narration names. */
  subject?: SearchNode;
  tracedPath: SearchNode[];
  /** Whether the step is the expansion of the whole current bucket. */
  wholeBucket: boolean;
  axisLabel: string;
}

/** A small search with every node labelled. */
export function Diagram(props: Props): ReactNode {
  const { graph, layout, position, subject, tracedPath, wholeBucket, axisLabel } = props;
  const { height, stacked, nodeWidth, pitch, locate, routes } = layout;
  const expanding = tracedPath.length > 0 ? undefined : graph.expanding[position];

  const links = [...routes].flatMap(([node, route]) => {
    const { parent } = node;
    if (!parent || position < node.createdAt) return [];
    const isFresh = wholeBucket ? parent.bucket === expanding?.bucket : parent === expanding;
    const isWinning = tracedPath.includes(node) && tracedPath.includes(parent);
    return { node, route, state: isWinning ? "winning" : isFresh ? "fresh" : "old" };
  });

  return (
    <Chart
      label={`${graph.buckets.size} buckets, by ${axisLabel}`}
      height={height}
      margin={{ top: 0, right: 0, bottom: 0, left: 0 }}
    >
      {({ width }) => (
        <g className="search-diagram">
          <text className="axis axis-label" x={4} y={11}>
            {stacked ? `↓ ${axisLabel}` : `${axisLabel} →`}
          </text>
          {[...graph.buckets.values()].map(({ index, nodes }, column) => {
            if (nodes.every(({ createdAt }) => position < createdAt)) return null;
            const [x, y] = stacked ? [0, 20 + column * pitch + 3] : [column * pitch + 3, 20];
            const size = stacked
              ? { width, height: pitch - 6 }
              : { width: pitch - 6, height: height - 20 };
            return (
              <g key={index} className="search-bucket" data-open={index === expanding?.bucket}>
                <rect x={x} y={y} {...size} rx={4} />
                <text x={stacked ? 20 : x + size.width / 2} y={y + (stacked ? 23 : 17)}>
                  {index}
                </text>
              </g>
            );
          })}
          {links.map(({ node, state, route }) => (
            <g key={node.id} className={`search-link ${state}`} data-adds={node.digit !== 0}>
              {getLinkSegments(node, graph.bases).map(({ base, from, to }) => (
                <polyline
                  key={base}
                  points={range(17)
                    .map((step) => route(from + ((to - from) * step) / 16))
                    .join(" ")}
                  stroke={baseColour(base)}
                />
              ))}
            </g>
          ))}
          {graph.nodes.map((node) => {
            const state = tracedPath.includes(node) ? "winning" : getState(node, position);
            if (state === "future" || (state === "merged" && node !== subject)) return null;
            return (
              <NodeLabel
                key={node.id}
                centre={locate(node)}
                width={nodeWidth}
                text={formatNode(graph, node)}
                state={state}
                isCurrent={node === subject}
                data-bucket={node.bucket}
                {...tooltip(() => describeNode(graph, node, position))}
              />
            );
          })}
          {links.map(({ node, state, route }) => {
            if (state === "old" || (state === "fresh" && node !== subject)) return null;
            const [x, y] = locateLabel(route, graph.nodes.map(locate));
            return (
              <text key={node.id} className="search-move halo" x={x} y={y} dy="0.33em">
                {formatMove(node, graph.bases)}
              </text>
            );
          })}
        </g>
      )}
    </Chart>
  );
}
