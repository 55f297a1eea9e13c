import { pairs, range } from "d3-array";
import { expect, test } from "vitest";
import { spreadLabels } from "./labels";

const toLabels = (positions: number[], size = 10) =>
  positions.map((position) => ({ position, size }));

test("only labels that collide move, and by equal amounts", () => {
  expect(spreadLabels(toLabels([10, 50, 54, 90]), [0, 100])).toEqual([10, 47, 57, 90]);
});

test("crowded labels stay apart and within the bounds, or are refused", () => {
  const positions = range(20).map((index) => index ** 1.7);
  const centres = spreadLabels(toLabels(positions), [0, 210]) ?? [];
  expect(centres).toHaveLength(20);
  for (const [left, right] of pairs([-5, ...centres, 215])) {
    expect(right - left).toBeGreaterThan(10 - 1e-9);
  }
  expect(spreadLabels(toLabels(positions), [0, 199])).toBeUndefined();
});
