/** Scales for the overview, in which every node is a dot at its bucket and its lead. */
import { extent, max } from "d3-array";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { Area } from "@/charts/Chart";
import type { Frame } from "@/charts/viewport";
import type { Graph, SearchNode } from "./graph";

/** With more nodes than this in the frame the dots cover one another, so they are sampled. */
const MAX_DOTS = 6000;

export interface OverviewModel {
  graph: Graph;
  /** The domain of the horizontal axis, in buckets. */
  start: number;
  span: number;
  /** The most buckets that one link crosses. */
  longestLink: number;
  /** Returns the bits that `node` has removed, less what the search's mean rate removes by then. */
  getLead: (node: SearchNode) => number;
  leadExtents: { index: number; low: number; high: number }[];
}

export function buildOverviewModel(graph: Graph): OverviewModel {
  const root = graph.nodes[0] as SearchNode;
  const last = graph.expanding.at(-1) ?? root;
  const bitsPerBucket = (root.log2 - last.log2) / Math.max(1, last.bucket - root.bucket);
  const getLead = ({ log2, bucket }: SearchNode) =>
    root.log2 - log2 - bitsPerBucket * (bucket - root.bucket);
  const leadExtents = [...graph.buckets.values()].map(({ index, nodes }) => {
    const [low = 0, high = 0] = extent(nodes, getLead);
    return { index, low, high };
  });
  return {
    graph,
    start: root.bucket - 1,
    span: (leadExtents.at(-1)?.index ?? 0) - root.bucket + 2,
    longestLink: max(graph.nodes, (node) => node.bucket - (node.parent ?? node).bucket) || 1,
    getLead,
    leadExtents,
  };
}

/** Returns a range that holds the lead of every node in the buckets `from` to `to`. Buckets outside
 * count less with distance, so that the range changes continuously as the frame moves. */
function getLeadDomain({ leadExtents }: OverviewModel, from: number, to: number): [number, number] {
  const bitsPerBucket = 12 / (to - from);
  let [lowest, highest] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const { index, low, high } of leadExtents) {
    const discount = bitsPerBucket * Math.max(0, from - index, index - to);
    lowest = Math.min(lowest, low + discount);
    highest = Math.max(highest, high - discount);
  }
  const padding = Math.max(0.2, 0.05 * Math.abs(highest - lowest));
  return [Math.min(lowest, highest) - padding, Math.max(lowest, highest) + padding];
}

export interface OverviewLayout {
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
  locate: (node: SearchNode) => [x: number, y: number];
  /** The nodes in the frame, or an even sample of them. */
  nodes: SearchNode[];
  radius: number;
}

export function layOutOverview(model: OverviewModel, frame: Frame, area: Area): OverviewLayout {
  const { graph, start, span, getLead } = model;
  const [from, to] = [start + span * frame.left, start + span * (frame.left + frame.width)];
  const stride = Math.ceil((graph.nodes.length * frame.width) / MAX_DOTS);
  const nodes: SearchNode[] = [];
  for (const bucket of graph.buckets.values()) {
    if (bucket.index < from || bucket.index > to) continue;
    for (const node of bucket.nodes) if (node.id % stride === 0) nodes.push(node);
  }
  const x = scaleLinear([from, to], [0, area.width]);
  const y = scaleLinear(getLeadDomain(model, from, to), [area.height, 0]);
  // `locate` runs thousands of times a frame, so it applies the scales' coefficients itself.
  const [x0, y0] = [x(0), y(0)];
  const [xSlope, ySlope] = [x(1) - x0, y(1) - y0];
  return {
    x,
    y,
    locate: (node) => [x0 + xSlope * node.bucket, y0 + ySlope * getLead(node)],
    nodes,
    radius: Math.max(0.6, Math.min(2.5, 0.5 + area.width / (to - from) / 6)),
  };
}
