import { range } from "d3-array";
import type { Experiment } from "@/experiments/types";

const named = (...methods: string[]) => methods.map((method) => ({ method }));
const BUCKET_SIZES = { bucket_size: [1, 2, 3, 4, 6, 8] };

export const FIRST_PRESET: Experiment = {
  name: "Six methods at 256 bits",
  methods: named("naf", "binary-ternary", "greedy", "tree", "dag-bucket", "optimal"),
  baseline: 0,
  bits: [256],
  samples: 3000,
};

export const PRESETS: Experiment[] = [
  FIRST_PRESET,
  {
    name: "Does a larger bucket help?",
    methods: [
      { method: "tree", sweep: BUCKET_SIZES },
      { method: "dag-bucket", sweep: BUCKET_SIZES },
      { method: "optimal" },
    ],
    baseline: 2,
    models: ["twisted-edwards"],
    bits: [254],
    samples: 1000,
  },
  {
    name: "Greedy’s bound on the power of 2",
    methods: [{ method: "greedy", sweep: { max_exponents: range(90, 171, 10).map((a0) => [a0]) } }],
    bits: [200],
    samples: 2000,
  },
  {
    name: "How wide a window?",
    methods: [{ method: "wnaf", sweep: { width: range(2, 9) } }],
    bits: [256],
    samples: 5000,
  },
  {
    name: "From 64 to 521 bits",
    methods: [{ method: "naf" }, { method: "wnaf" }, ...named("tree", "optimal")],
    baseline: 0,
    bits: [64, 128, 192, 256, 384, 521],
    samples: 2000,
  },
  {
    name: "Verifying a signature",
    pairs: true,
    methods: named("shamir", "jsf", "interleave", "jbt", "optimal"),
    baseline: 1,
    bits: [256],
    samples: 5000,
  },
  {
    name: "Pairs on a Koblitz curve",
    pairs: true,
    curve: "K-163",
    methods: named("tau-naf", "tau-jsf", "tau-jbt"),
    baseline: 1,
    bits: [163],
    samples: 10000,
  },
];
