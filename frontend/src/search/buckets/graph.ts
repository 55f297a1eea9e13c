/** The nodes and buckets of a search, indexed by the player positions at which they change.
 * Position p is the state after the first p events of the trace. */
import type { Base, NodeCreated, NodeTrace, Result } from "@core/types";
import { greatest, sort } from "d3-array";

export const NEVER = Number.POSITIVE_INFINITY;

export interface SearchNode
  extends Pick<NodeCreated, "id" | "bucket" | "log2" | "digit" | "exponents" | "cost"> {
  parent?: SearchNode;
  /** Read it through `getValue`, which fills it on first use. */
  value?: bigint;
  createdAt: number;
  expandedAt: number;
  removedAt: number;
  removal?: "merged" | "pruned" | "skipped";
  /** The node of equal value that stays in the bucket, if this one is merged. */
  mergedInto?: SearchNode;
}

export interface Bucket {
  index: number;
  /** In order of creation. */
  nodes: SearchNode[];
  largest: SearchNode;
  /** The first and the last position at which this is the current bucket. */
  openedAt: number;
  closedAt: number;
}

export interface Graph {
  trace: NodeTrace;
  bases: Base[];
  scalar: bigint;
  /** The most nodes that a bucket keeps; infinite when it is unbounded. */
  bucketSize: number;
  nodes: SearchNode[];
  /** By `index`, in increasing order. */
  buckets: Map<number, Bucket>;
  /** By position: the node of the event, the last node expanded, and the number of nodes. */
  subjects: (SearchNode | undefined)[];
  expanding: (SearchNode | undefined)[];
  nodeCounts: number[];
  /** The node that reached 1; absent when the trace is cut. */
  winner?: SearchNode;
}

/** Sets every field, in one order: a loop over objects of one shape is several times faster. */
function createNode(
  event: NodeCreated,
  parent: SearchNode | undefined,
  position: number,
): SearchNode {
  const { id, bucket, log2, digit, exponents, cost } = event;
  return {
    id,
    bucket,
    log2,
    digit,
    exponents,
    cost,
    parent,
    value: undefined,
    createdAt: position,
    expandedAt: NEVER,
    removedAt: NEVER,
    removal: undefined,
    mergedInto: undefined,
  };
}

/** An unbounded search skips a value that it has expanded before, and emits no event for that. Such
 * a node is removed at the next expansion of a larger one, or else at `nextOpenedAt`. */
function markSkippedNodes({ nodes }: Bucket, nextOpenedAt: number): void {
  for (const node of nodes) {
    if (node.removal || node.expandedAt !== NEVER) continue;
    const larger = nodes.filter(({ log2 }) => log2 >= node.log2);
    node.removal = "skipped";
    node.removedAt = Math.min(nextOpenedAt, ...larger.map(({ expandedAt }) => expandedAt));
  }
}

function groupIntoBuckets(nodes: SearchNode[], lastPosition: number): Map<number, Bucket> {
  const groups = sort(
    Map.groupBy(nodes, ({ bucket }) => bucket),
    ([index]) => index,
  );
  const buckets = groups.map(([index, members]): Bucket => {
    const openedAt = members.reduce((first, node) => Math.min(first, node.expandedAt), NEVER);
    const largest = greatest(members, ({ log2 }) => log2) as SearchNode;
    return { index, nodes: members, largest, openedAt, closedAt: NEVER };
  });
  let nextOpenedAt = NEVER;
  for (const bucket of buckets.toReversed()) {
    if (bucket.openedAt !== NEVER) bucket.closedAt = Math.min(lastPosition, nextOpenedAt - 1);
    if (nextOpenedAt !== NEVER) markSkippedNodes(bucket, nextOpenedAt);
    nextOpenedAt = Math.min(nextOpenedAt, bucket.openedAt);
  }
  return new Map(buckets.map((bucket) => [bucket.index, bucket]));
}

export function buildGraph({ bases, scalars, options }: Result, trace: NodeTrace): Graph {
  const nodesById = new Map<number | null, SearchNode>();
  const subjects: Graph["subjects"] = [undefined];
  const expanding: Graph["expanding"] = [undefined];
  const nodeCounts = [0];
  let winner: SearchNode | undefined;

  for (const event of trace.events) {
    const position = subjects.length;
    if (event.type === "node") {
      nodesById.set(event.id, createNode(event, nodesById.get(event.parent), position));
    }
    const node = nodesById.get(event.id);
    if (!node)
      throw new Error(`Event ${position} of the trace names the unknown node ${event.id}.`);
    if (event.type === "expand" || event.type === "win") node.expandedAt = position;
    if (event.type === "merge" || event.type === "prune") {
      node.removedAt = position;
      node.removal = event.type === "merge" ? "merged" : "pruned";
    }
    if (event.type === "merge") node.mergedInto = nodesById.get(event.into);
    if (event.type === "win") winner = node;
    subjects.push(node);
    expanding.push(node.expandedAt === position ? node : expanding.at(-1));
    nodeCounts.push(nodesById.size);
  }

  const nodes = [...nodesById.values()];
  return {
    trace,
    bases,
    scalar: BigInt(scalars[0] ?? 0),
    bucketSize: Number(options.bucket_size ?? Number.POSITIVE_INFINITY),
    nodes,
    buckets: groupIntoBuckets(nodes, trace.events.length),
    subjects,
    expanding,
    nodeCounts,
    winner,
  };
}

export type NodeState = "future" | "waiting" | "expanded" | NonNullable<SearchNode["removal"]>;

export function getState(node: SearchNode, position: number): NodeState {
  if (position < node.createdAt) return "future";
  if (node.removal && position >= node.removedAt) return node.removal;
  return position >= node.expandedAt ? "expanded" : "waiting";
}

/** Returns the bucket being expanded at `position`; before the first expansion, the root's. */
export function getCurrentBucket(graph: Graph, position: number): Bucket {
  const node = graph.expanding[Math.min(position, graph.trace.events.length)] ?? graph.nodes[0];
  return graph.buckets.get(node?.bucket ?? 0) as Bucket;
}

/** Returns the children of the nodes of `bucket`, in order of creation. */
export function getChildren({ nodes, nodeCounts }: Graph, bucket: Bucket): SearchNode[] {
  if (bucket.openedAt === NEVER) return [];
  return nodes.slice(nodeCounts[bucket.openedAt], nodeCounts[bucket.closedAt]);
}

/** Returns the last child that the node being expanded has created by `position`. */
export function getLatestChild(graph: Graph, position: number): SearchNode | undefined {
  const node = graph.nodes[(graph.nodeCounts[position] ?? 0) - 1];
  return node?.parent && node.parent === graph.expanding[position] ? node : undefined;
}

/** Returns `node` and its ancestors, ending with the root. */
export function getLineage(node: SearchNode | undefined): SearchNode[] {
  const lineage: SearchNode[] = [];
  for (let next = node; next; next = next.parent) lineage.push(next);
  return lineage;
}
