/** Plays the two bucket searches: the DAG by cost, and the tree by length. */
import type { NodeTrace, Result } from "@core/types";
import type { ReactNode } from "react";
import { formatCount, formatNumber } from "@/text/format";
import type { Recording, StepUnit } from "../trace";
import { bitsOf, Outcome } from "../wording";
import { buildGraph, type Graph, getCurrentBucket, getState } from "./graph";
import { formatMove, getValue } from "./moves";
import { narrateBucket, narrateEvent, narrateTraceback } from "./narration";
import { Picture } from "./Picture";
import { listStops } from "./stops";
import { buildTraceback, findStepIndex } from "./traceback";

const SUBTITLES = {
  buckets:
    "A node is what is left of the scalar. Each waits in the bucket for what it has cost, and the cheapest bucket goes first.",
  levels:
    "A node is what is left of the scalar. Each level subtracts or adds 1, then divides out the bases as far as they go.",
};

function describeCut({ nodes, expanding, trace }: Graph): string {
  const bits = bitsOf(nodes[0]?.log2 ?? 0);
  const removed = bits - bitsOf(expanding.at(-1)?.log2 ?? 0);
  return `The recording stops after ${formatCount(trace.events.length)} events, when ${formatNumber(removed)} of ${formatCount(bits)} bits are gone. The search went on in the same way to its end.`;
}

function describePricing({ trace, winner }: Graph, { cost }: Result): string | undefined {
  if (trace.kind === "levels" || winner?.cost === cost?.total) return undefined;
  return "The search prices one step at a time. Priced as a whole, with its first step from an affine point, a chain can cost less than its bucket.";
}

export function recordBuckets(result: Result, trace: NodeTrace): Recording {
  const graph = buildGraph(result, trace);
  const traceback = buildTraceback(graph);
  const eventCount = trace.events.length;
  const work = [
    ...graph.nodeCounts,
    ...Array<number>(traceback.endPosition - eventCount).fill(graph.nodes.length),
    // A search runs on after its recording is cut, and in a race it has to finish no sooner.
    ...(trace.cut ? [Number(result.details?.nodes)] : []),
  ];
  const isWholeBucket = (position: number, unit: StepUnit) =>
    unit === "bucket" && position === getCurrentBucket(graph, position).closedAt;

  function narrate(position: number, unit: StepUnit): ReactNode {
    const stepIndex = findStepIndex(traceback, position);
    if (position === work.length - 1) return <Outcome result={result} />;
    if (stepIndex >= 0) return narrateTraceback(graph, traceback.steps, stepIndex);
    if (position === eventCount) return "The recording stops here, and the search goes on.";
    return isWholeBucket(position, unit)
      ? narrateBucket(graph, getCurrentBucket(graph, position))
      : narrateEvent(graph, position);
  }

  function buildTable() {
    const path = new Set(traceback.path);
    return {
      headers: ["Node", "Parent", "Bucket", "Value", "log2 of the value", "Move", "Fate"],
      rows: graph.nodes.map((node) => [
        node.id,
        node.parent?.id,
        node.bucket,
        node.log2 <= 64 ? String(getValue(graph, node)) : undefined,
        node.log2,
        node.parent && formatMove(node, graph.bases),
        path.has(node) ? "winning" : getState(node, eventCount),
      ]),
    };
  }

  return {
    work,
    candidate: "node",
    frame: {
      subtitle: SUBTITLES[trace.kind],
      caption: trace.cut ? describeCut(graph) : describePricing(graph, result),
      table: buildTable,
    },
    listStops: (unit) => [
      ...listStops(graph, traceback, unit),
      ...(trace.cut ? [work.length - 1] : []),
    ],
    narrate,
    draw: (position, unit, readablePosition) => (
      <Picture
        graph={graph}
        traceback={traceback}
        position={Math.min(traceback.endPosition, position)}
        readablePosition={Math.min(traceback.endPosition, readablePosition)}
        wholeBucket={isWholeBucket(readablePosition, unit)}
        unit={result.unit}
      />
    ),
  };
}
