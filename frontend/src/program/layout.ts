/** Arranges a result's steps as rows, and its values in columns: the inputs, then the temporaries. */
import type { Step } from "@core/types";
import { max } from "d3-array";

/** The core numbers P 0 and Q 1; the results of the steps follow. */
const FIRST_STEP_VALUE = 2;

export interface Operand {
  column: number;
  isNegated: boolean;
}

/** A step, or a run of one multiplication whose intermediate values nothing else reads. */
export interface Row {
  /** The last step of the run. */
  step: Step;
  repeatCount: number;
  operands: Operand[];
  /** The column of the result; undefined for a step that gives no value, such as `invert`. */
  column?: number;
  /** The index of the last row that reads the result. */
  lastUse: number;
  /** The columns of the temporaries that are live after the row, its result included. */
  liveColumns: number[];
}

export interface Layout {
  rows: Row[];
  /** For each input, the index of the last row that reads it. */
  inputLastUses: number[];
  temporaryCount: number;
}

interface Run {
  first: Step;
  last: Step;
  repeatCount: number;
  /** The number of the last step's result. */
  value: number;
}

const listOperands = ({ left, right }: Step): number[] =>
  [left, right].filter((value) => value != null);

function mergeRuns(steps: Step[]): Run[] {
  const readers = Map.groupBy(steps.flatMap(listOperands), (value) => value);
  const runs: Run[] = [];
  for (const [index, step] of steps.entries()) {
    const run = runs.at(-1);
    const value = FIRST_STEP_VALUE + index;
    const extendsRun =
      run?.last.operation === step.operation &&
      run.last.right === undefined &&
      step.left === run.value &&
      !step.negate?.[0] &&
      readers.get(run.value)?.length === 1;
    if (extendsRun) Object.assign(run, { last: step, repeatCount: run.repeatCount + 1, value });
    else runs.push({ first: step, last: step, repeatCount: 1, value });
  }
  return runs;
}

/**
 * Gives each result a column that is free, preferring that of an operand at its last use. So
 * `temporaryCount` is the least possible for this order of `steps`, as in `details.temporaries`.
 */
export function layOutProgram(steps: Step[], inputCount: number): Layout {
  const runs = mergeRuns(steps);
  const lastUses = new Map(
    runs.flatMap(({ first }, index) => listOperands(first).map((value) => [value, index] as const)),
  );
  const inputLastUses = new Array<number>(inputCount).fill(0);
  const columnByValue = new Map(inputLastUses.map((_, input) => [input, input]));
  /** For each temporary's column in use, the index of the last row that reads it. */
  const live = new Map<number, number>();

  function allocateColumn({ operation, left }: Step, operands: Operand[]): number | undefined {
    if (left === null && operation !== "given") return undefined;
    if (operation === "prepare" && left !== null && left < FIRST_STEP_VALUE) return left;
    const released = operands.find(({ column }) => column >= inputCount && !live.has(column));
    let column = released?.column ?? inputCount;
    while (live.has(column)) column++;
    return column;
  }

  const rows = runs.map(({ first, last, repeatCount, value }, index): Row => {
    const operands = listOperands(first).map((operand, side) => ({
      column: columnByValue.get(operand) ?? 0,
      isNegated: first.negate?.[side] ?? false,
    }));
    for (const { column } of operands) if (column < inputCount) inputLastUses[column] = index;
    for (const [column, lastUse] of live) if (lastUse <= index) live.delete(column);
    const column = allocateColumn(first, operands);
    const lastUse = lastUses.get(value) ?? index;
    if (column !== undefined) {
      columnByValue.set(value, column);
      if (column >= inputCount) live.set(column, lastUse);
    }
    const liveColumns = [...live.keys()].sort((a, b) => a - b);
    return { step: last, repeatCount, operands, column, lastUse, liveColumns };
  });

  const temporaryCount = max(rows, ({ liveColumns }) => liveColumns.length) ?? 0;
  return { rows, inputLastUses, temporaryCount };
}
