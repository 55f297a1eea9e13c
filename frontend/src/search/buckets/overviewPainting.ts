/** Paints the overview's dots and links on a canvas. */
import type { Brush } from "@/charts/Canvas";
import { baseColour } from "@/charts/colours";
import { type Graph, getCurrentBucket, getState, type SearchNode } from "./graph";
import { getLinkSegments, type LinkSegment } from "./moves";
import type { OverviewLayout } from "./overviewLayout";

export const DOT_COLOURS = {
  waiting: "var(--series-1)",
  expanded: "var(--muted)",
  pruned: "var(--edge)",
};

const segmentCache = new WeakMap<SearchNode, LinkSegment[]>();

function paintLinks(
  { context, colour }: Brush,
  { bases }: Graph,
  { locate }: OverviewLayout,
  nodes: Iterable<SearchNode>,
): void {
  const paths = new Map(bases.map((base) => [base, new Path2D()]));
  for (const node of nodes) {
    if (!node.parent) continue;
    const [[x0, y0], [x1, y1]] = [locate(node.parent), locate(node)];
    const segments = segmentCache.get(node) ?? getLinkSegments(node, bases);
    segmentCache.set(node, segments);
    for (const { base, from, to } of segments) {
      paths.get(base)?.moveTo(x0 + (x1 - x0) * from, y0 + (y1 - y0) * from);
      paths.get(base)?.lineTo(x0 + (x1 - x0) * to, y0 + (y1 - y0) * to);
    }
  }
  for (const [base, path] of paths) {
    context.strokeStyle = colour(baseColour(base));
    context.stroke(path);
  }
}

export function paintDots(
  { context, colour }: Brush,
  { locate }: OverviewLayout,
  nodes: SearchNode[],
  radius: number,
  fill: string,
): void {
  context.fillStyle = colour(fill);
  for (const node of nodes) {
    const [x, y] = locate(node);
    if (radius < 1.6) {
      context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    } else {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }
}

/** Returns `nodes` and their ancestors, as far back as the bucket `firstBucket`. */
function collectAncestors(nodes: SearchNode[], firstBucket: number): Set<SearchNode> {
  const ancestors = new Set<SearchNode>();
  for (const start of nodes) {
    let node: SearchNode | undefined = start;
    for (; node && !ancestors.has(node) && node.bucket >= firstBucket; node = node.parent) {
      ancestors.add(node);
    }
  }
  return ancestors;
}

function listWaitingNodes(graph: Graph, position: number): SearchNode[] {
  const { index } = getCurrentBucket(graph, position);
  const waiting: SearchNode[] = [];
  for (const bucket of graph.buckets.values()) {
    if (bucket.index < index) continue;
    for (const node of bucket.nodes) {
      if (node.createdAt > position) break;
      if (getState(node, position) === "waiting") waiting.push(node);
    }
  }
  return waiting;
}

/** `tracedPath` is the part of the winning path that the trace-back has passed. */
export function paintOverview(
  brush: Brush,
  graph: Graph,
  layout: OverviewLayout,
  position: number,
  tracedPath: SearchNode[],
): void {
  const { context } = brush;
  const { radius } = layout;
  const nodesByState = Map.groupBy(layout.nodes, (node) => getState(node, position));
  context.globalAlpha = 0.65;
  for (const state of ["pruned", "expanded"] as const) {
    paintDots(brush, layout, nodesByState.get(state) ?? [], radius, DOT_COLOURS[state]);
  }

  const waiting = listWaitingNodes(graph, position);
  const contenders = tracedPath.length > 0 ? tracedPath.slice(0, 1) : waiting;
  context.globalAlpha = tracedPath.length > 0 ? 0.8 : 0.5;
  paintLinks(brush, graph, layout, collectAncestors(contenders, layout.x.invert(0)));
  context.globalAlpha = 1;
  paintDots(brush, layout, waiting, radius + 0.7, DOT_COLOURS.waiting);

  const tracedLinks = tracedPath.slice(0, -1);
  context.lineCap = "round";
  context.lineWidth = 2.8;
  paintLinks(brush, graph, layout, tracedLinks);
  const additions = tracedLinks.flatMap(({ digit, parent }) => (digit && parent) || []);
  paintDots(brush, layout, additions, radius + 2.2, "var(--add)");
}
