import type { ModelDefinition, Query } from "@core/types";
import { useMemo } from "react";
import {
  type Changes,
  decode,
  getParameterText,
  setParameters,
  useParameterText,
} from "./urlState";

/** BN254's seed: a fixed public scalar in daily use, small enough to follow by eye. */
const EXAMPLE_SCALAR = "4965661367192848881";

function useSetting<Name extends keyof Query>(name: Name): Query[Name] | undefined {
  const text = useParameterText(name);
  // The core checks these, and names what is wrong with them.
  return useMemo(() => (text === null ? undefined : (decode(text) as Query[Name])), [text]);
}

/** The question that all views share, ready to be spread into a request. */
export function useSharedQuery(): Query {
  const first = useParameterText("k") ?? EXAMPLE_SCALAR;
  const second = useParameterText("m");
  const model = useSetting("model");
  const weights = useSetting("weights");
  const table = useSetting("table");
  const curve = useSetting("curve");
  const radix = useSetting("radix");
  const limbs = useParameterText("limbs") ?? undefined;
  return useMemo(() => {
    const scalars = second === null ? [first] : [first, second];
    return { scalars, model, weights, table, curve, radix, limbs };
  }, [first, second, model, weights, table, curve, radix, limbs]);
}

/** Removes the items of `values` that repeat an earlier item's JSON. */
export function uniqueByValue<Value>(values: Value[]): Value[] {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

/** The user's models, from the texts of the `model` and `models` parameters. */
function parseOwnModels(activeText: string | null, inactiveText: string | null): ModelDefinition[] {
  const models = [decode(inactiveText ?? "[]"), decode(activeText ?? "")].flat();
  return uniqueByValue(models.filter((model) => model instanceof Object));
}

/** The user's own models: those that are not in use, then the one that is. */
export function useOwnModels(): ModelDefinition[] {
  const [active, inactive] = [useParameterText("model"), useParameterText("models")];
  return useMemo(() => parseOwnModels(active, inactive), [active, inactive]);
}

/** Changes `model`. An own model that it displaces moves to `models`, unless it is `discarded`. */
function getModelChanges(model: Query["model"], discarded: boolean): Changes {
  const active = getParameterText("model");
  const isNext = (other: unknown) => JSON.stringify(other) === JSON.stringify(model);
  if (isNext(active === null ? undefined : decode(active))) return {};
  const inactive = parseOwnModels(discarded ? null : active, getParameterText("models")).filter(
    (other) => !isNext(other),
  );
  // The chosen cell of the cost matrix belongs to the previous model.
  return { models: inactive.length > 0 ? inactive : undefined, cell: undefined };
}

/**
 * A field given as `undefined` returns to its default. The user's own model stays selectable when
 * another is chosen, unless `replaceModel` says that this change edits or discards it.
 */
export function setSharedQuery(
  { scalars, ...pricing }: Partial<Query>,
  { replaceModel = false, parameters = {} as Changes } = {},
): void {
  setParameters({
    ...(scalars && { k: scalars[0], m: scalars[1] }),
    ...pricing,
    ...("model" in pricing && getModelChanges(pricing.model, replaceModel)),
    ...parameters,
  });
}
