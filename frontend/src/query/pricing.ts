import type {
  BuiltInCurve,
  Catalog,
  Method,
  Model,
  ModelDefinition,
  Pricing,
  Query,
  Weights,
} from "@core/types";
import { useMemo } from "react";
import { useCall, useCatalog } from "@/state/calls";
import { useSharedQuery } from "@/state/query";

const curveNamed = (curves: BuiltInCurve[], name: unknown): BuiltInCurve | undefined =>
  curves.find(({ id }) => id.toLowerCase() === String(name).toLowerCase());

/** Whether the query is about a Koblitz curve, where Frobenius takes the place of doubling. */
export function isKoblitz({ curves, models }: Catalog, { curve, model }: Pricing): boolean {
  const base = typeof model === "string" ? model : model?.base;
  if (models.find(({ id }) => id === base)?.koblitz) return true;
  if (typeof model === "object" && model?.koblitz) return true;
  if (typeof curve === "string") return curveNamed(curves, curve)?.kind === "koblitz";
  return curve instanceof Object && "degree" in curve;
}

/** Whether the query is about powers in a field, and not multiples of a point. */
export function isExponentiation({ models }: Catalog, { model }: Pricing): boolean {
  const { base, exponentiation }: ModelDefinition =
    typeof model === "object" ? model : { base: model };
  return exponentiation ?? models.find(({ id }) => id === base)?.exponentiation ?? false;
}

/** Costs are comparable only between models of one group. The name labels it in a menu. */
export function getModelGroup(catalog: Catalog, pricing: Pricing) {
  if (isKoblitz(catalog, pricing)) return "Koblitz curves";
  return isExponentiation(catalog, pricing) ? "Exponentiation" : "Prime fields";
}

export type CurveFamily = "any" | "prime" | "koblitz";

/** Whether a view for `family` can use `pricing`. */
export function fitsFamily(catalog: Catalog, pricing: Pricing, family: CurveFamily): boolean {
  const group = family === "koblitz" ? "Koblitz curves" : "Prime fields";
  return family === "any" || getModelGroup(catalog, pricing) === group;
}

export const KOBLITZ_EXAMPLE = "K-163";
const DEFAULT_MODEL = "jacobian-3";

/** The shared query as a view for one family of curves can use it. Prices of the other family are
 * set aside, and a Koblitz query always names its curve. */
export function useFamilyQuery(family: CurveFamily): Query {
  const catalog = useCatalog();
  const shared = useSharedQuery();
  return useMemo(() => {
    const koblitz = family === "any" ? isKoblitz(catalog, shared) : family === "koblitz";
    const query: Query = fitsFamily(catalog, shared, family)
      ? shared
      : { scalars: shared.scalars, radix: shared.radix, limbs: shared.limbs };
    return koblitz ? { ...query, curve: query.curve ?? KOBLITZ_EXAMPLE } : query;
  }, [catalog, shared, family]);
}

/** The query's model, or the one that the core takes when none is named. */
export function modelOf(catalog: Catalog, pricing: Pricing): NonNullable<Pricing["model"]> {
  const fitting = curveNamed(catalog.curves, pricing.curve)?.models[0];
  return pricing.model ?? fitting ?? (isKoblitz(catalog, pricing) ? "lopez-dahab" : DEFAULT_MODEL);
}

/** The query's model with its weights and prices worked out. */
export function useModel(pricing: Pricing): Model | undefined {
  const model = modelOf(useCatalog(), pricing);
  return useCall("model", { model, weights: pricing.weights }).data;
}

/** The name of a built-in `model`, or of the user's own. */
export function getModelName({ models }: Catalog, model: NonNullable<Pricing["model"]>): string {
  const findName = (id: string) => models.find((entry) => entry.id === id)?.name ?? id;
  if (typeof model === "string") return findName(model);
  return model.name ?? (model.base ? `${findName(model.base)}, edited` : "Your own prices");
}

/** Returns `model` under a name that none of `others` has. */
export function withUniqueName(
  catalog: Catalog,
  model: ModelDefinition,
  others: ModelDefinition[],
): ModelDefinition {
  const names = [...catalog.models, ...others].map((other) =>
    getModelName(catalog, other as ModelDefinition),
  );
  const stem = getModelName(catalog, model);
  let name = stem;
  for (let suffix = 2; names.includes(name); suffix++) name = `${stem} (${suffix})`;
  return { ...model, name };
}

/** The weights in effect, or `undefined` for a price list in another unit than M. */
export function getWeights(catalog: Catalog, pricing: Pricing): Weights | undefined {
  const model = modelOf(catalog, pricing);
  const {
    base = DEFAULT_MODEL,
    unit = "M",
    weights,
  } = typeof model === "string" ? ({ base: model } as ModelDefinition) : model;
  if (unit !== "M") return undefined;
  return {
    ...catalog.models.find(({ id }) => id === base)?.weights,
    ...weights,
    ...pricing.weights,
  };
}

/** The table mode in effect: the request's, or else the one that a saved model carries. */
export function getTableMode({ table, model }: Pricing): NonNullable<Pricing["table"]> {
  return table ?? (typeof model === "object" ? model.table : undefined) ?? "auto";
}

/** The methods that take this many scalars on this kind of curve. */
export function methodsFor(catalog: Catalog, query: Query): Method[] {
  const koblitz = isKoblitz(catalog, query);
  return catalog.methods.filter(
    (method) => method.koblitz === koblitz && method.scalars.includes(query.scalars.length),
  );
}
