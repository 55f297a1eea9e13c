import type { Catalog, Query, Result, Variant } from "@core/types";
import { methodsFor } from "@/query/pricing";
import { isExact, listedVariants, sameVariant } from "@/query/variants";

/** The body of a `compare` call. */
export type Contest = Query & { methods: Variant[] };

export const DEFAULT_POINTS = 7;
export const MOST_POINTS = 15;

/** Width 6 is the widest window whose table fits in MOST_POINTS. */
const WIDTHS = [3, 4, 5, 6];

/** The quick variants, each windowed one at every width that the cap on stored points can allow. */
export function contenders(catalog: Catalog, query: Query, withExact: boolean): Variant[] {
  const windowed = methodsFor(catalog, query)
    .filter(({ options }) => options.some(({ name }) => name === "width"))
    .map(({ id }) => id);
  const all = listedVariants(catalog, query, true).flatMap((variant) => {
    const { method, options = {} } = variant;
    if (!withExact && isExact(catalog, method)) return [];
    if (!windowed.includes(method) || !("width" in options)) return variant;
    return [variant, ...WIDTHS.map((width) => ({ method, options: { ...options, width } }))];
  });
  return all.filter(
    (variant, index) => all.findIndex((one) => sameVariant(one, variant)) === index,
  );
}

/** The priced results that store at most this many points, still cheapest first. */
export function within(results: Result[], points: number): Result[] {
  return results.filter((result) => result.cost && result.table.points <= points);
}
