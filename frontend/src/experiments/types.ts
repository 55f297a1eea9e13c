/** Experiments and reproductions, as docs/experiments.md describes them. */
import type {
  ExperimentReport,
  OptionValue,
  PapersReport,
  Pricing,
  Variant,
  Weights,
} from "@core/types";

/** Error bars span this many standard errors each way, which is 95% confidence. */
export const CONFIDENCE = 1.96;

export interface Entrant extends Variant {
  sweep?: Record<string, OptionValue[]>;
}

export interface Experiment extends Pick<Pricing, "table" | "curve" | "radix" | "opening"> {
  name?: string;
  methods: Entrant[];
  models?: NonNullable<Pricing["model"]>[];
  weights?: Weights[];
  /** An index into `methods`, or a method that is not among them. */
  baseline?: number | Variant;
  pairs?: boolean;
  bits?: number[];
  samples?: number;
  seed?: number;
  sampling?: "uniform" | "top-bit";
  scalars?: (string | string[])[];
  limbs?: string;
  retune?: boolean;
}

export type AnyReport = ExperimentReport | PapersReport;

export const isExperimentReport = (report: AnyReport): report is ExperimentReport =>
  "results" in report;

export const isPapersReport = (report: AnyReport): report is PapersReport => "papers" in report;

export type Format = "csv" | "json" | "latex";
