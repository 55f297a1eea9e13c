import { call } from "@core/node";
import type { NodeTrace, Options } from "@core/types";
import { describe, expect, test } from "vitest";
import type { StepUnit } from "../trace";
import { layOutFrontier, layOutGrid, NODE_WIDTH } from "./frontierLayout";
import { buildGraph, getCurrentBucket, getState, type SearchNode } from "./graph";
import { formatNode, getValue, sortByValue } from "./moves";
import { buildOverviewModel, layOutOverview } from "./overviewLayout";
import { listStops } from "./stops";
import { buildTraceback } from "./traceback";

const K64 = "0xb7e151628aed2a6a";
const K256 = "0xb7e151628aed2a6abf7158809cf4f3c762e7160f38b4da56a784d9045190cfef";

function runSearch(scalar: string, method: string, options: Options) {
  const result = call("recode", { scalars: [scalar], method, options, trace: true });
  const trace = result.trace as NodeTrace;
  const graph = buildGraph(result, trace);
  return { result, graph, traceback: buildTraceback(graph), events: trace.events };
}

const samplePositions = (events: unknown[]) => {
  const stride = Math.ceil(events.length / 300);
  return [...events.keys()].filter((position) => position > 0 && position % stride === 0);
};

describe.each<[string, string, Options]>([
  [K64, "dag-bucket", { bucket_size: 4 }],
  [K256, "dag-bucket", { bucket_size: 4 }],
  [`-${K64}`, "dag-bucket", { bucket_size: 16, bases: [2, 3, 5] }],
  ["0xb7e15162", "dag-bucket", { bucket_size: null }],
  [K256, "tree", { bucket_size: 16 }],
  [K64, "tree", { bucket_size: 1, bases: [5, 2, 3] }],
])("%s by %s with %j", (scalar, method, options) => {
  const { result, graph, traceback, events } = runSearch(scalar, method, options);
  const k = BigInt(String(result.scalars));
  const getDivisor = (exponents: number[]) =>
    exponents.reduce(
      (product, power, i) => product * BigInt(String(result.bases[i])) ** BigInt(power),
      1n,
    );

  test("every value is the scalar over the node's divisor, rounded down or up", () => {
    const created = events.filter((event) => event.type === "node");
    const wrong = graph.nodes.toReversed().filter((node) => {
      const value = getValue(graph, node);
      const excess = value - (k < 0n ? -k : k) / getDivisor(node.exponents);
      return (
        excess < 0n || excess > 1n || String(value) !== (created[node.id]?.value ?? `${value}`)
      );
    });
    expect(wrong).toEqual([]);
  });

  test("the labels of a bucket's nodes are in the order of their values", () => {
    const current = getCurrentBucket(graph, events.length >> 1);
    const heads = sortByValue(graph, current.nodes).map((node) =>
      Number.parseInt(formatNode(graph, node), 10),
    );
    expect(heads).toEqual(heads.toSorted((a, b) => a - b));
  });

  test("the trace-back adds the chain's terms, one a step, and ends at the scalar", () => {
    const { steps } = traceback;
    expect(steps.flatMap(({ term }) => term ?? [])).toEqual(
      result.terms.map(({ digits, exponents }) => ({ digit: digits[0], exponents })),
    );
    let value = 0n;
    for (const step of steps) {
      value = value * getDivisor(step.gap) + BigInt(step.term?.digit ?? 0);
      expect(step.value).toBe(value);
    }
    expect(value).toBe(k);
    expect(new Set(steps.map(({ position }) => position)).size).toBe(steps.length);
  });

  test("the stops are the prunings, or one for each expanded bucket", () => {
    const listSearchStops = (unit: StepUnit) =>
      listStops(graph, traceback, unit).filter((stop) => stop > 1 && stop < events.length);
    expect(listSearchStops("pruning")).toEqual(
      events.flatMap(({ type }, index) => (type === "prune" ? index + 1 : [])),
    );
    const expanded = events.filter(({ type }) => type === "expand");
    expect(listSearchStops("bucket").map((stop) => getCurrentBucket(graph, stop).index)).toEqual([
      ...new Set(expanded.map(({ id }) => graph.nodes[id]?.bucket)),
    ]);
  });

  test("no node waits in a bucket that the search has left", () => {
    const stale = graph.nodes.filter(
      (node) =>
        node.bucket < Number(graph.winner?.bucket) && getState(node, events.length) === "waiting",
    );
    expect(stale).toEqual([]);
  });

  test.each([288, 358, 925, 1248])("at width %d the detail shows each event's node", (width) => {
    const grid = layOutGrid(graph, width, 4);
    for (const position of samplePositions(events)) {
      const { boxes, links } = layOutFrontier(graph, grid, position, false);
      const subject = graph.subjects[position] as SearchNode;
      const drawn = boxes.flatMap(({ left, nodes }) =>
        nodes.map(({ node, centre: [x, y] }) => ({ node, x: left + x, y })),
      );
      const drawnNodes = drawn.map(({ node }) => node);
      expect(drawnNodes.includes(subject.mergedInto ?? subject), `at ${position}`).toBe(true);
      if (subject.parent && subject.createdAt === position) {
        expect(links.find(({ role }) => role === "latest")?.child === subject).toBe(true);
      }
      expect(new Set(drawn.map(({ x, y }) => `${x},${y}`)).size).toBe(drawn.length);
      expect(drawn.some(({ x, y }) => x + NODE_WIDTH / 2 > width || y > grid.height)).toBe(false);
    }
  });

  test("at every zoom the overview has each dot at its value and inside the frame", () => {
    const model = buildOverviewModel(graph);
    for (const width of [1, 0.5, 0.1]) {
      const frame = { left: (1 - width) / 2, top: 0, width, height: 1 };
      const { nodes, locate, y: scale } = layOutOverview(model, frame, { width: 900, height: 150 });
      const misplaced = nodes.filter((node) => {
        const [, y] = locate(node);
        return y < 0 || y > 150 || Math.abs(scale.invert(y) - model.getLead(node)) > 1e-9;
      });
      expect(nodes.length).toBeGreaterThan(0);
      expect(misplaced.length).toBe(0);
    }
  });
});

test("a stored link's position keeps its meaning", () => {
  // The links of format version 1 hold these lengths for the two searches.
  expect(runSearch("4965661367192848881", "dag-bucket", {}).traceback.endPosition).toBe(11_550);
  expect(runSearch("13", "dag-bucket", {}).traceback.endPosition).toBe(39);
});
