import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { call } from "./node.ts";
import { CoreError } from "./reply.ts";
import type { RecodeRequest, Result } from "./types.ts";

const NATIVE = `
import json, sys
from chainlab import core, errors
def answer(request):
    try:
        return core.call("recode", request)
    except errors.ChainlabError as error:
        return {"refused": error.field}
json.dump([answer(request) for request in json.load(sys.stdin)], sys.stdout)
`;

function nativeAnswers(requests: object[]): unknown[] {
  const input = JSON.stringify(requests);
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  return JSON.parse(execFileSync(".venv/bin/python", ["-c", NATIVE], options));
}

function webAnswer(request: RecodeRequest): Result | { refused: string } {
  try {
    return call("recode", request);
  } catch (error) {
    if (error instanceof CoreError) return { refused: error.field };
    throw error;
  }
}

function seeded(bits: number, count: number): string[] {
  return call("sample", { bits, count, seed: bits }).scalars.flat();
}

/** Flat prices make many chains tie, so the two builds must also break ties alike. */
const FLAT = { operations: { dbl: "1M", tpl: "2M", qpl: "3M", spl: "3M", upl: "4M", add: "1M" } };
const PRIME = [{ model: "jacobian-3" }, { model: "extended-edwards" }, { model: FLAT }];
const KOBLITZ = [{ curve: "K-163" }, { curve: "K-233", model: "lopez-dahab-normal" }];

const EDGES = ["0", "1", "-7", "2^64 - 1"];
const FEW = [...EDGES, ...seeded(31, 2), ...seeded(160, 2)];
const MANY = [...FEW, ...seeded(64, 6), ...seeded(256, 8), ...seeded(521, 2)];

test.for(call("catalog", {}).methods)("$id gives the native build's chains", (method) => {
  const requests = method.variants.flatMap(({ options, quick, scalars }) => {
    const pool = quick ? MANY : FEW;
    const settings = method.koblitz ? KOBLITZ : PRIME;
    return scalars.flatMap((count) =>
      pool.map((scalar, index) => ({
        scalars: [scalar, pool.at(index - 1) ?? scalar].slice(0, count),
        method: method.id,
        options,
        ...settings[index % settings.length],
      })),
    );
  });
  const answers = requests.map(webAnswer);
  expect(answers).toEqual(nativeAnswers(requests));
  expect(answers.filter((answer) => "terms" in answer).length).toBeGreaterThan(answers.length / 2);
});

test("best finds the native build's programs, and reports its progress", () => {
  const requests = ["2^255 - 21", "0xd201000000010000^2", "3^100"].flatMap((scalar, seed) =>
    ["field", "cyclotomic"].map((model) => ({
      scalars: [scalar],
      model,
      method: "best",
      options: { seed, effort: 1 },
    })),
  );
  expect(requests.map(webAnswer)).toEqual(nativeAnswers(requests));
  const reports: number[][] = [];
  const result = call("recode", { scalars: ["3^100"], model: "field" }, (...report) => {
    reports.push(report);
  });
  expect(reports.length).toBeGreaterThan(2);
  expect(reports.at(-1)).toEqual([1, result.cost?.total]);
});
