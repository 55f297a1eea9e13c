/** A model file holds every setting that changes a cost, so that any host gives the same costs. */
import type { Catalog, ModelDefinition, Pricing } from "@core/types";
import { isKoblitz, modelOf } from "@/query/pricing";

export function toModelFile(catalog: Catalog, pricing: Pricing): ModelDefinition {
  const model = modelOf(catalog, pricing);
  const file: ModelDefinition = typeof model === "string" ? { base: model } : model;
  const { table = file.table, curve = file.curve } = pricing;
  const weights = pricing.weights ? { ...file.weights, ...pricing.weights } : file.weights;
  return { ...file, weights, table, curve };
}

/** The settings that `file` stands for. A Koblitz model that names no curve keeps that of `current`. */
export function fromModelFile(catalog: Catalog, file: ModelDefinition, current: Pricing): Pricing {
  const { table, curve, ...definition } = file;
  const { base, weights, ...edits } = definition;
  const keepsCurve = isKoblitz(catalog, { model: definition }) && isKoblitz(catalog, current);
  const settings = { table, curve: curve ?? (keepsCurve ? current.curve : undefined) };
  return base && Object.keys(edits).length === 0
    ? { ...settings, model: base, weights }
    : { ...settings, model: definition, weights: undefined };
}
