import { expect, test } from "vitest";
import { formatCost, formatNumber } from "./format";
import { explainRefusal, readNumber, readNumberList } from "./numbers";

const BITS = { integer: true, maximum: 4096 };

test.each([
  ["0,8", {}, 0.8],
  ["0,125", {}, 0.125],
  ["1,024.5", {}, 1024.5],
  ["1,000,000", {}, 1e6],
  ["1,024", { integer: true }, 1024],
  ["1,024", { maximum: 2 }, 1.024],
  [" 1e3 ", {}, 1000],
  ["1,024", {}, undefined],
  ["0,8", { integer: true }, undefined],
  ["0,", {}, undefined],
  ["", {}, undefined],
])("the number %j under %j is %j", (text, rules, expected) => {
  expect(readNumber(text, rules)).toBe(expected);
});

test.each([
  ["1,024", BITS, [1024]],
  ["256, 1,024, 3,072", BITS, [256, 1024, 3072]],
  ["160,256", BITS, [160, 256]],
  ["64,128,256,", BITS, [64, 128, 256]],
  ["2 , 3;4", BITS, [2, 3, 4]],
  ["1,536", BITS, undefined],
  ["0,8", {}, [0.8]],
  ["0,6; 0,8, 1", {}, [0.6, 0.8, 1]],
  ["0.67,0.8,1", {}, [0.67, 0.8, 1]],
  ["0,0.5", {}, [0, 0.5]],
  ["0,1,2", { integer: true }, [0, 1, 2]],
  ["1,2", {}, undefined],
  ["8, x", {}, undefined],
  ["", {}, []],
])("the list %j under %j is %j", (text, rules, expected) => {
  expect(readNumberList(text, rules)).toEqual(expected);
});

test("an ambiguous comma gets a question", () => {
  expect(explainRefusal("64, 1,536", "fallback")).toContain("comma in 1,536");
  expect(explainRefusal("64, x", "fallback")).toBe("fallback");
});

test("small costs keep their digits, and rounding error does not show", () => {
  const costs = [2030.44, 7, 0.25, 0.34, 15.37, 0.00031, 0, 0.1 + 0.2 - 0.3];
  expect(costs.map((cost) => formatCost(cost, "")).join(" ")).toBe(
    "2,030.4 7.0 0.25 0.34 15.37 0.00031 0.0 0.0",
  );
  expect([1024.5, 0.00031, 100].map(formatNumber)).toEqual(["1,024.5", "0.00031", "100"]);
});
