/** Lays out the detail panel: the current bucket and the buckets that its children go into. */
import { max, range, sort } from "d3-array";
import {
  type Bucket,
  type Graph,
  getChildren,
  getCurrentBucket,
  getLatestChild,
  getLineage,
  getState,
  NEVER,
  type SearchNode,
} from "./graph";
import { getLinkSegments, sortByValue } from "./moves";

export type Point = [x: number, y: number];

export const NODE_WIDTH = 74;
export const ROW_HEIGHT = 26;
/** The space inside a bucket's box, around its nodes. */
export const BOX_PADDING = 4;
/** Links that pass other buckets run above the boxes, in one lane for each base. */
export const LANES_HEIGHT = 14;
const LANE_PITCH = 4.5;
const HEADING_HEIGHT = 22;
const OVERFLOW_GAP = 9;
const OVERFLOW_ROWS = 2;
const FOOTER_HEIGHT = 12;
const MAX_COLUMNS = 8;
/** The least space left of a node, for the label of its link. A tree's moves have longer labels. */
const MIN_GUTTER = { buckets: 48, levels: 74 };

/** The part of the layout that is the same at every position, so that playback does not jump. */
export interface FrontierGrid {
  height: number;
  /** A bucket's nodes fill `rowCount` rows in each of its `slotColumnCount` columns. */
  rowCount: number;
  slotColumnCount: number;
  slotCount: number;
  bucketCount: number;
  /** The distance between two columns of nodes. */
  pitch: number;
  boxWidth: number;
  boxHeight: number;
}

export function layOutGrid(graph: Graph, width: number, maxRows: number): FrontierGrid {
  const countKept = ({ nodes }: Bucket) => nodes.filter((node) => !node.mergedInto).length;
  const capacity = Math.min(graph.bucketSize, max(graph.buckets.values(), countKept) ?? 1);
  const rowCount = Math.ceil(capacity / Math.ceil(capacity / maxRows));
  const cellWidth = NODE_WIDTH + 2 * BOX_PADDING;
  const gutter = MIN_GUTTER[graph.trace.kind];
  const fitting = Math.max(2, Math.floor((width + gutter) / (NODE_WIDTH + gutter) - 0.06));
  const requiredBuckets = graph.trace.kind === "levels" ? 2 : graph.bases.length + 1;
  const slotColumnCount = Math.max(
    1,
    Math.min(Math.ceil(capacity / rowCount), Math.floor(fitting / requiredBuckets)),
  );
  const bucketCount = Math.min(MAX_COLUMNS, Math.floor(fitting / slotColumnCount));
  const pitch = Math.min(180, (width - cellWidth) / (bucketCount * slotColumnCount - 1));
  const boxHeight = HEADING_HEIGHT + rowCount * ROW_HEIGHT + BOX_PADDING;
  return {
    height: LANES_HEIGHT + boxHeight + OVERFLOW_GAP + OVERFLOW_ROWS * ROW_HEIGHT + FOOTER_HEIGHT,
    rowCount,
    slotColumnCount,
    slotCount: Math.min(capacity, rowCount * slotColumnCount),
    bucketCount,
    pitch,
    boxWidth: cellWidth + (slotColumnCount - 1) * pitch,
    boxHeight,
  };
}

/** Returns the centre of a slot, relative to the left edge of its bucket. */
export function locateSlot({ rowCount, pitch }: FrontierGrid, slot: number): Point {
  return [
    BOX_PADDING + NODE_WIDTH / 2 + pitch * Math.floor(slot / rowCount),
    LANES_HEIGHT + HEADING_HEIGHT + ROW_HEIGHT * ((slot % rowCount) + 0.5),
  ];
}

function locateOverflowSlot(
  { slotColumnCount, pitch, boxHeight }: FrontierGrid,
  slot: number,
): Point {
  return [
    BOX_PADDING + NODE_WIDTH / 2 + pitch * (slot % slotColumnCount),
    LANES_HEIGHT +
      boxHeight +
      OVERFLOW_GAP +
      ROW_HEIGHT * (Math.floor(slot / slotColumnCount) + 0.4),
  ];
}

export interface BucketBox {
  bucket: Bucket;
  left: number;
  /** False for a bucket that only waits for its turn. */
  isRelated: boolean;
  /** In order of creation, with centres relative to `left`. */
  nodes: { node: SearchNode; centre: Point }[];
  /** How many kept nodes, and how many just pruned, have no slot. */
  hiddenKeptCount: number;
  hiddenPrunedCount: number;
}

/** Returns at most `limit` of `nodes`, in their order: those in `marked`, then the first others. */
function selectNodes(nodes: SearchNode[], limit: number, marked: Set<unknown>): SearchNode[] {
  const selected = new Set(sort(nodes, (node) => Number(!marked.has(node))).slice(0, limit));
  return nodes.filter((node) => selected.has(node));
}

function layOutBucket(
  graph: Graph,
  grid: FrontierGrid,
  bucket: Bucket,
  position: number,
  marked: Set<unknown>,
): Omit<BucketBox, "left" | "isRelated"> {
  const present = bucket.nodes.filter((node) => !node.mergedInto && node.createdAt <= position);
  const live = present.filter((node) => getState(node, position) !== "pruned");
  const sorted = sortByValue(graph, live);
  // Between an arrival and the pruning that it causes, the largest value is already over the size.
  const excess = sorted.splice(graph.bucketSize);
  // A pruned node stays in sight for as long as the bucket whose child displaced it is current.
  const { openedAt } = getCurrentBucket(graph, position);
  const isRecent = (node: SearchNode) =>
    graph.trace.kind === "levels" || node.removedAt >= openedAt;
  const pruned = present.filter((node) => getState(node, position) === "pruned" && isRecent(node));
  const leaving = [...excess, ...sort(pruned, ({ removedAt }) => -removedAt)];

  const kept = selectNodes(sorted, grid.slotCount, marked);
  const overflow = selectNodes(leaving, OVERFLOW_ROWS * grid.slotColumnCount, marked);
  const nodes = [
    ...kept.map((node, slot) => ({ node, centre: locateSlot(grid, slot) })),
    ...overflow.map((node, slot) => ({ node, centre: locateOverflowSlot(grid, slot) })),
  ];
  return {
    bucket,
    nodes: sort(nodes, ({ node }) => node.id),
    hiddenKeptCount: sorted.length - kept.length,
    hiddenPrunedCount: leaving.length - overflow.length,
  };
}

/** Returns the corners of a link that passes no node: through the gutters, and along `laneY`. */
function routeLink([x0, y0]: Point, [x1, y1]: Point, pitch: number, laneY: number): Point[] {
  const [start, end] = [x0 + NODE_WIDTH / 2, x1 - NODE_WIDTH / 2];
  const exitX = start + BOX_PADDING + 5;
  const entryX = exitX + x1 - x0 - pitch;
  const lane: Point[] = [
    [exitX, laneY],
    [entryX, laneY],
  ];
  return [[start, y0], [exitX, y0], ...(entryX - exitX > 1 ? lane : []), [entryX, y1], [end, y1]];
}

export interface FrontierLink {
  child: SearchNode;
  corners: Point[];
  /** "latest" is the link of the current event, and "lineage" leads to the node being expanded. */
  role: "latest" | "child" | "lineage";
}

export interface FrontierLayout {
  boxes: BucketBox[];
  links: FrontierLink[];
  /** How many buckets receive a child of the current one and are not drawn. */
  hiddenBucketCount: number;
}

/** With `wholeBucket`, the links of all the nodes of the current bucket are drawn; otherwise those
 * of the node being expanded. */
export function layOutFrontier(
  graph: Graph,
  grid: FrontierGrid,
  position: number,
  wholeBucket: boolean,
): FrontierLayout {
  const current = getCurrentBucket(graph, position);
  const expanding = graph.expanding[position];
  const latest = getLatestChild(graph, position);
  const children = getChildren(graph, current);
  const siblings = children.filter(({ parent }) => parent === expanding);
  const lineage = graph.trace.kind === "levels" ? getLineage(expanding) : [];

  // In order of priority. Spare columns show a tree's earlier levels, or the next buckets of a DAG.
  const fed = [...(latest ? [latest] : []), ...siblings, ...children].map(({ bucket }) => bucket);
  const related = new Set([current.index, ...fed, ...lineage.map(({ bucket }) => bucket)]);
  const queued = range(current.index + 1, max(fed) ?? 0).filter(
    (index) => (graph.buckets.get(index)?.nodes[0]?.createdAt ?? NEVER) < current.openedAt,
  );
  const indexes = [...new Set([...related, ...queued])];
  const shown = sort(indexes.slice(0, grid.bucketCount));
  const marked = new Set(
    [graph.subjects[position], expanding, latest].map((node) => node?.mergedInto ?? node),
  );
  const boxes = shown.map((index, column) => ({
    ...layOutBucket(graph, grid, graph.buckets.get(index) as Bucket, position, marked),
    isRelated: related.has(index),
    left: column * grid.pitch * grid.slotColumnCount,
  }));

  const centres = new Map<SearchNode | undefined, Point>(
    boxes.flatMap(({ left, nodes }) =>
      nodes.map(({ node, centre: [x, y] }) => [node, [left + x, y]]),
    ),
  );
  const linked = (wholeBucket ? children : siblings).filter((node) => node.createdAt <= position);
  const links = [...lineage, ...linked].flatMap((child): FrontierLink | [] => {
    const [from, to] = [centres.get(child.parent), centres.get(child.mergedInto ?? child)];
    if (!from || !to) return [];
    const baseIndex = graph.bases.indexOf(getLinkSegments(child, graph.bases)[0]?.base ?? 2);
    const laneY = LANES_HEIGHT - LANE_PITCH * (graph.bases.length - baseIndex);
    const isLatest = child === latest && !wholeBucket;
    const role = child.bucket <= current.index ? "lineage" : isLatest ? "latest" : "child";
    return { child, role, corners: routeLink(from, to, grid.pitch, laneY) };
  });
  const hiddenBucketCount = new Set(fed.filter((index) => !shown.includes(index))).size;
  return { boxes, links, hiddenBucketCount };
}
