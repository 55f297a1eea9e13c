import type { Formulas, Pricing } from "@core/types";
import { modelOf } from "@/query/pricing";
import { useCall, useCatalog } from "@/state/calls";

/** The formulas behind a model's prices; a bare price list has none. */
export function useFormulas(pricing: Pricing): Formulas | undefined {
  const model = modelOf(useCatalog(), pricing);
  const bare = typeof model === "object" && !model.base;
  const request = { model, weights: pricing.weights };
  const { data } = useCall("formulas", bare ? null : request);
  return bare ? { system: null, coordinates: null, formulas: [] } : data;
}
