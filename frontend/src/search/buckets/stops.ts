import { range, sort } from "d3-array";
import type { StepUnit } from "../trace";
import { type Graph, NEVER } from "./graph";
import type { Traceback } from "./traceback";

function listSearchStops({ trace, buckets, nodes }: Graph, unit: StepUnit): number[] {
  if (unit === "term") return [];
  if (unit === "node") return range(trace.events.length);
  if (unit === "bucket") return [1, ...[...buckets.values()].map(({ closedAt }) => closedAt)];
  return nodes.flatMap(({ removal, removedAt }) => (removal === "pruned" ? removedAt : []));
}

/** Returns the positions, in increasing order, at which the player stops when it steps by `unit`.
 * The trace-back always goes term by term. */
export function listStops(graph: Graph, traceback: Traceback, unit: StepUnit): number[] {
  const stops = new Set([
    0,
    ...listSearchStops(graph, unit),
    ...traceback.steps.map(({ position }) => position),
    traceback.endPosition,
  ]);
  stops.delete(NEVER);
  return sort(stops);
}
