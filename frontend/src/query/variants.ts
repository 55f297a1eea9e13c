import type { Catalog, Query, Result, Variant } from "@core/types";
import { greatest } from "d3-array";
import { methodsFor } from "./pricing";

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const sameVariant = (a?: Variant, b?: Variant): boolean =>
  a?.method === b?.method && same(a?.options ?? {}, b?.options ?? {});

export const isExact = ({ methods }: Catalog, method: string): boolean =>
  methods.some(({ id, exact }) => exact && id === method);

/** The catalog's quick or slow variants that apply to the query. */
export function listedVariants(catalog: Catalog, query: Query, quick: boolean): Variant[] {
  return methodsFor(catalog, query).flatMap(({ id, variants }) =>
    variants
      .filter(
        (variant) => variant.quick === quick && variant.scalars.includes(query.scalars.length),
      )
      .map(({ options }) => ({ method: id, options })),
  );
}

/** The variant that gave a result. A result shows its options resolved, and the automatic ones
 * change with the scalar, so the variant is the most specific one that it agrees with. */
export function variantOf(result: Result, candidates: Variant[]): Variant {
  const agreeing = candidates.filter(
    ({ method, options = {} }) =>
      method === result.method &&
      Object.entries(options).every(([name, value]) => same(value, result.options[name])),
  );
  const specific = greatest(agreeing, ({ options = {} }) => Object.keys(options).length);
  return specific ?? { method: result.method, options: result.options };
}
