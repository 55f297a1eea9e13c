import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { call } from "./node.ts";
import type { ExperimentRequest } from "./types.ts";

const NATIVE =
  "import chainlab, json, sys; print(chainlab.experiment(**json.load(sys.stdin)).text('json'))";

function runInWebAssembly(experiment: ExperimentRequest): unknown {
  const plan = call("plan", { experiment });
  plan.parts = plan.parts.map((part) => (part.retune ? call("retune", part) : part));
  const tallies = plan.parts.map((part) => {
    const chunks = Array.from({ length: part.chunks }, (_, index) => ({ part, index }));
    return call("merge", { tallies: chunks.reverse().map((chunk) => call("chunk", chunk)) });
  });
  return call("report", { plan, tallies });
}

function withoutTimings(json: string): unknown {
  return JSON.parse(json, (key, value) => (key === "microseconds" ? undefined : value));
}

test.for([
  { methods: ["naf", "greedy", "optimal"], baseline: "naf", bits: [64, 256], samples: 12_000 },
  { methods: ["wnaf", "greedy"], retune: { max_points: 2, samples: 20 }, seed: 2 ** 53 - 1 },
  { methods: ["tau-jsf", "tau-jbt"], pairs: true, curve: "K-163", samples: 100 },
])("one seed gives the native build's experiment: $methods", { timeout: 120_000 }, (experiment) => {
  const input = JSON.stringify(experiment);
  const native = execFileSync(".venv/bin/python", ["-c", NATIVE], { input, encoding: "utf8" });
  expect(withoutTimings(JSON.stringify(runInWebAssembly(experiment)))).toEqual(
    withoutTimings(native),
  );
});
