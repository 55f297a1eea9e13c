import type { Pricing, Query, Variant } from "@core/types";

/** The prices of Al Musa and Xu's Appendix D. */
export const APPENDIX_PRICES: Pricing = {
  model: { name: "Doubling 1, tripling 2, addition 2", operations: { dbl: 1, tpl: 2, madd: 2 } },
  table: "free",
};

const P256_ORDER = "0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551";
/** The x coordinate of P-256's generator: a scalar with no pattern. */
export const TYPICAL_SCALAR = "0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296";

export interface Example {
  label: string;
  query: Query;
  search: Variant;
  rival?: Variant;
}

export const EXAMPLES: Example[] = [
  {
    label: "13, as in Al Musa and Xu",
    query: { scalars: ["13"], ...APPENDIX_PRICES },
    search: { method: "dag-bucket" },
  },
  {
    label: "their tree for 29",
    query: { scalars: ["29"], ...APPENDIX_PRICES },
    search: { method: "tree", options: { bucket_size: null } },
  },
  { label: "greedy on 841232", query: { scalars: ["841232"] }, search: { method: "greedy" } },
  {
    label: "the optimum for P-256’s order",
    query: { scalars: [P256_ORDER] },
    search: { method: "optimal" },
  },
  {
    label: "a race at 255 bits",
    query: { scalars: [TYPICAL_SCALAR] },
    search: { method: "dag-bucket" },
    rival: { method: "optimal" },
  },
];
