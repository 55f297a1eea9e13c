import { call } from "@core/node";
import { expect, test } from "vitest";
import { layOutProgram } from "./layout";

const SCALARS = ["15", "2^127 - 3", "3^40", "0xd201000000010000^2"];
const PRICINGS = [
  { model: "field" },
  { model: "cyclotomic" },
  { model: "jacobian-0" },
  { model: "twisted-edwards" },
  { model: "jacobian-3", table: "affine" },
  { model: "jacobian-3", table: "free" },
] as const;

const findBest = (scalar: string, pricing: (typeof PRICINGS)[number]) =>
  call("recode", {
    scalars: [scalar],
    ...pricing,
    method: "best",
    options: { effort: 1 },
    steps: true,
  });

test.for(PRICINGS)("the layout uses as many temporaries as the core counts: %j", (pricing) => {
  for (const scalar of SCALARS) {
    const { steps = [], details } = findBest(scalar, pricing);
    const { rows, temporaryCount } = layOutProgram(steps, 1);
    expect(temporaryCount, scalar).toBe(details?.temporaries);
    expect(Math.max(...rows.map(({ column = 0 }) => column)), scalar).toBe(temporaryCount);
  }
});

test.for(SCALARS)("the rows compute %s when each column is one variable", (scalar) => {
  const { steps = [], scalars } = findBest(scalar, { model: "cyclotomic" });
  const variables = [1n];
  let result = 0n;
  for (const { operands, repeatCount, column = 0 } of layOutProgram(steps, 1).rows) {
    const [left = 0n, right] = operands.map(
      (operand) => (variables[operand.column] ?? 0n) * (operand.isNegated ? -1n : 1n),
    );
    result = right === undefined ? left << BigInt(repeatCount) : left + right;
    variables[column] = result;
  }
  expect(String(result)).toBe(scalars[0]);
});
