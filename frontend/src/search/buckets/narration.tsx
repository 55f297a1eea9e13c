/** The sentence that says what a bucket search did at one position. */
import type { ReactNode } from "react";
import { formatCount, plural } from "@/text/format";
import {
  type Bucket,
  type Graph,
  getChildren,
  getLatestChild,
  getState,
  type SearchNode,
} from "./graph";
import {
  formatAddend,
  formatFactor,
  formatMove,
  formatNode,
  formatPowers,
  formatValue,
} from "./moves";
import type { TracebackStep } from "./traceback";

const nameNode = (graph: Graph, node: SearchNode): ReactNode => <b>{formatNode(graph, node)}</b>;
const nameBucket = ({ bucket }: SearchNode): string => `bucket ${formatCount(bucket)}`;

function narrateCreation(graph: Graph, node: SearchNode): ReactNode {
  const name = nameNode(graph, node);
  if (!node.parent) {
    const opening = node.exponents.some(Boolean) ? "With the bases divided out, the" : "The";
    return (
      <>
        {opening} search starts from {name}, in {nameBucket(node)}.
      </>
    );
  }
  return (
    <>
      From {nameNode(graph, node.parent)}, {formatMove(node, graph.bases)} gives {name}, which goes
      into {nameBucket(node)}.
    </>
  );
}

function narratePruning(graph: Graph, node: SearchNode, position: number): ReactNode {
  const arrival = getLatestChild(graph, position);
  const { bucketSize } = graph;
  if (!arrival || arrival === node) {
    return (
      <>
        {nameNode(graph, node)} is pruned on arrival: {nameBucket(node)} is full, with{" "}
        {plural(bucketSize, "smaller value")}.
      </>
    );
  }
  return (
    <>
      {nameNode(graph, node)} is pruned: {nameNode(graph, arrival)} is smaller, and{" "}
      {nameBucket(node)} keeps only {plural(bucketSize, "value")}.
    </>
  );
}

export function narrateEvent(graph: Graph, position: number): ReactNode {
  const node = graph.subjects[position];
  if (!node) return "The search works down from the scalar to 1. Press play, or step.";
  if (position === node.createdAt) return narrateCreation(graph, node);
  if (node.removal === "pruned") return narratePruning(graph, node, position);
  return node.removal === "merged" ? (
    <>
      {nameNode(graph, node)} is in {nameBucket(node)} twice, so the two merge.
    </>
  ) : (
    <>
      Expanding {nameNode(graph, node)}, the smallest value left in {nameBucket(node)}.
    </>
  );
}

/** Summarizes the expansion of every node of `bucket`. */
export function narrateBucket(graph: Graph, bucket: Bucket): ReactNode {
  const children = getChildren(graph, bucket);
  const expandedCount = new Set(children.map(({ parent }) => parent)).size;
  const subjects = graph.trace.events.slice(bucket.openedAt, bucket.closedAt);
  const [merged = 0, pruned = 0] = ["merge", "prune"].map(
    (type) => subjects.filter((event) => event.type === type).length,
  );
  return (
    <>
      <b>Bucket {formatCount(bucket.index)}</b> is done: {plural(expandedCount, "node")} made{" "}
      {formatCount(children.length)} children, with {plural(merged, "merge")} and{" "}
      {plural(pruned, "pruning")}.
    </>
  );
}

export const formatTerm = ({ bases }: Graph, { term }: TracebackStep): string =>
  term ? (term.digit < 0 ? "−" : "+") + formatPowers(bases, term.exponents) : "";

export function narrateTraceback(graph: Graph, steps: TracebackStep[], index: number): ReactNode {
  const step = steps[index] as TracebackStep;
  const previous = steps[index - 1];
  const term = <b>{formatTerm(graph, step)}</b>;
  if (!previous) {
    return (
      <>
        <b>1</b> comes up in {nameBucket(step.node)}, and the search stops. The leading term is{" "}
        {term}.
      </>
    );
  }
  const termCount = steps.filter((other) => other.term).length;
  const addition = formatAddend(step.term?.digit ?? 0).replace(/^./, " $& ");
  return (
    <>
      {step.term ? (
        <>
          Term {formatCount(index + 1)} of {formatCount(termCount)} is {term}
        </>
      ) : (
        "No term is left"
      )}
      : {formatValue(previous.value)} × {formatFactor(graph.bases, step.gap)}
      {addition} = <b>{formatValue(step.value)}</b>,{" "}
      {step.value === graph.scalar ? "the scalar" : `back in ${nameBucket(step.node)}`}.
    </>
  );
}

/** Returns the tooltip of `node`. */
export function describeNode(graph: Graph, node: SearchNode, position: number): ReactNode {
  return (
    <>
      {nameNode(graph, node)} ({node.log2.toFixed(2)} bits), in {nameBucket(node)}:{" "}
      {getState(node, position)}
      {node.parent && (
        <p className="note">
          From {nameNode(graph, node.parent)} by {formatMove(node, graph.bases)}
        </p>
      )}
    </>
  );
}
