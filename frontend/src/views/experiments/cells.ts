import type { Cell, ExperimentReport, Options, OptionValue } from "@core/types";
import type { Experiment } from "@/experiments/types";
import { setOrigin } from "@/state/origin";

export const valueText = (value: OptionValue): string => [value ?? "no limit"].flat().join(", ");

/** "bucket size 4; bases 2, 3" */
export function optionsText(options?: Options | null): string {
  return Object.entries(options ?? {})
    .map(([name, value]) => `${name.replaceAll("_", " ")} ${valueText(value)}`)
    .join("; ");
}

/** The cells of `report`, each with the settings that captions state. Different models get
 * different names. */
export function prepareCells(
  report: ExperimentReport,
  { seed = 1, ...experiment }: Experiment,
  upload?: string,
): Cell[] {
  const definitionsByName = new Map<string, string[]>();
  return report.results.map((cell) => {
    const { model, weights } = cell;
    const isUnnamedEdit = typeof model === "object" && model.base && !model.name;
    const name = cell.model_name + (isUnnamedEdit ? ", edited" : "");
    const definitions = [...new Set(definitionsByName.get(name)).add(JSON.stringify(model))];
    definitionsByName.set(name, definitions);
    const index = definitions.indexOf(JSON.stringify(model));
    const model_name = index > 0 ? `${name} (${index + 1})` : name;
    const request = {
      ...experiment,
      scalars: undefined,
      model,
      weights: weights ?? undefined,
      seed,
      upload,
    };
    const prepared = { ...cell, model_name };
    return setOrigin(prepared, { call: "experiments", request });
  });
}

export function pricesOf({ model_name, weights }: Cell): string {
  const changed = Object.entries(weights ?? {}).map(([name, value]) => `${name} = ${value}`);
  return [model_name, ...changed].join(", ");
}

/** Cells of one setting saw the same scalars at the same prices. */
export const settingOf = (cell: Cell): string => `${cell.bits} bits, ${pricesOf(cell)}`;

/** A swept option does not always show in the label. */
export function nameOf(cell: Cell, among: Cell[]): string {
  const alike = among.some(
    (other) => other !== cell && other.label === cell.label && settingOf(other) === settingOf(cell),
  );
  return alike && cell.sweep ? `${cell.label}, ${optionsText(cell.sweep)}` : cell.label;
}
