import type { BuiltInCurve, Catalog, Query } from "@core/types";
import { modelOf } from "@/query/pricing";

/** The curves that the query can run on, real ones first. A Koblitz chain holds on one curve only. */
export function curvesFor(catalog: Catalog, query: Query): BuiltInCurve[] {
  const model = modelOf(catalog, query);
  const system = typeof model === "string" ? model : model.base;
  const fitting = catalog.curves.filter(({ models }) => system && models.includes(system));
  const preferred = (curve: BuiltInCurve) =>
    Math.abs(curve.bits - 256) + (curve.models[0] === system ? 0 : 0.5);
  return fitting
    .filter(({ kind }) => kind !== "koblitz")
    .sort((a, b) => preferred(a) - preferred(b));
}
