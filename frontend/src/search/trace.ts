import type { ReactNode } from "react";
import type { FigureProps } from "@/charts/Figure";

/** How far one step of a bucket search goes: to the next event, bucket, pruning or term. */
export type StepUnit = "node" | "bucket" | "pruning" | "term";

/** A search made ready to play. Position 0 is before its first step. */
export interface Recording {
  /** The candidates examined so far, at every position. Races run on this clock. */
  work: number[];
  /** What one candidate is, such as "node". */
  candidate: string;
  frame: Pick<FigureProps, "subtitle" | "caption" | "table">;
  /** Returns the positions at which the player stops. Without it, every position is a stop. */
  listStops?: (unit: StepUnit) => number[];
  narrate: (position: number, unit: StepUnit) => ReactNode;
  /** Labels are drawn for `readablePosition`, which lags behind `position` in fast playback. */
  draw: (position: number, unit: StepUnit, readablePosition: number) => ReactNode;
}
