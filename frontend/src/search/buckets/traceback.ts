/** The winning path from 1 back to the scalar, as the steps of Horner's rule. */
import { type Graph, getLineage, type SearchNode } from "./graph";
import { getValue, subtractExponents } from "./moves";

export interface TracebackStep {
  /** The player position at which the step is taken. */
  position: number;
  /** The node that the step reaches, and the running value there, with the scalar's sign. */
  node: SearchNode;
  value: bigint;
  /** The exponents by which the previous value is multiplied. */
  gap: number[];
  /** The term added; absent in a last step that only multiplies. */
  term?: { digit: number; exponents: number[] };
}

export interface Traceback {
  /** The first step is the leading term, at the position of the `win` event. */
  steps: TracebackStep[];
  /** The nodes from the winner to the root. */
  path: SearchNode[];
  /** The last position of the player. */
  endPosition: number;
}

/** Returns how many positions follow the search. Stored links hold positions, so this stays fixed. */
function countPositions(linkCount: number, eventCount: number): number {
  if (linkCount === 0 || (linkCount <= 12 && eventCount < 400)) return linkCount;
  return Math.max(Math.min(linkCount, 12), Math.round(eventCount / 5));
}

export function buildTraceback(graph: Graph): Traceback {
  const { winner, scalar, trace } = graph;
  const eventCount = trace.events.length;
  const path = getLineage(winner);
  const root = path.at(-1);
  if (!winner || !root) return { steps: [], path, endPosition: eventCount };

  const sign = scalar < 0n ? -1 : 1;
  const additions = path.flatMap(({ parent, digit }) => (parent && digit ? { parent, digit } : []));
  const targets: Omit<TracebackStep, "position" | "gap">[] = [
    { parent: winner, digit: 1 },
    ...additions,
  ].map(({ parent, digit }) => ({
    node: parent,
    value: BigInt(sign) * getValue(graph, parent),
    term: { digit: sign * digit, exponents: parent.exponents },
  }));
  if (targets.at(-1)?.value !== scalar) targets.push({ node: root, value: scalar });

  const positionCount = Math.max(countPositions(path.length - 1, eventCount), targets.length - 1);
  const steps = targets.map((target, index) => ({
    ...target,
    position: eventCount + Math.ceil((index * positionCount) / targets.length),
    gap: subtractExponents(targets[index - 1]?.term?.exponents ?? [], target.term?.exponents),
  }));
  return { steps, path, endPosition: eventCount + positionCount };
}

/** Returns the index of the last step taken by `position`, or -1 during the search. */
export const findStepIndex = ({ steps }: Traceback, position: number): number =>
  steps.findLastIndex((step) => step.position <= position);

/** Returns the nodes of the winning path that have been traced by `position`, from the winner. */
export function getTracedPath(traceback: Traceback, position: number): SearchNode[] {
  const step = traceback.steps[findStepIndex(traceback, position)];
  return step ? traceback.path.slice(0, traceback.path.indexOf(step.node) + 1) : [];
}
