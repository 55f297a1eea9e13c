import type { Comparison, PricedChain, Query, Result, SkippedMethod, Variant } from "@core/types";
import { useQueries } from "@tanstack/react-query";
import { sort } from "d3-array";
import { useRef, useState } from "react";
import { listedVariants, sameVariant, variantOf } from "@/query/variants";
import { type CallState, callOptions, useCall, useCatalog } from "@/state/calls";
import { useDebouncedValue } from "@/state/useDebouncedValue";
import type { RestRequest } from "@/text/curl";

/** A row of the ranking, and how to ask the core for it again. */
export interface Entry {
  variant: Variant;
  result: Result;
  /** The body of a `recode` call, or of a `price` call for the reader's own chain. */
  request: Query & (Variant | { chain: string });
  slow?: boolean;
}

/** Stands for the reader's own chain where a variant is expected. */
const OWN_CHAIN: Variant = { method: "own" };

/** The one `compare` call whose results are exactly `entries`. */
export function getRankingRequest(entries: Entry[]): RestRequest {
  const { method, options, chain, ...query } = { ...entries[0]?.request } as Record<
    string,
    unknown
  >;
  const methods = entries.map(({ variant }) => variant).filter((variant) => variant !== OWN_CHAIN);
  const chains = entries.flatMap(({ request, result }) =>
    "chain" in request ? { label: result.label, chain: request.chain } : [],
  );
  return { call: "compare", body: { ...query, methods, ...(chains.length > 0 && { chains }) } };
}

/** The `compare` request of a row that has a worker of its own. */
export const getSlowRequest = (query: Query, variant: Variant) => ({
  ...query,
  methods: [variant],
  steps: true,
});

export interface Ranked {
  quick: CallState<Comparison>;
  priced: CallState<PricedChain>;
  /** Cheapest first. */
  entries: Entry[];
  skipped: SkippedMethod[];
  /** The refusal of each of the reader's own variants, if any. */
  errors: (Error | null)[];
  slow: { running: Variant[]; total: number; cancelled: boolean; toggle: () => void };
}

/** The quick comparison at once, then the reader's variants and the slow searches as they end. */
export function useRanking(query: Query, own: Variant[], chain: string): Ranked {
  const catalog = useCatalog();
  const quick = useCall("compare", query);
  const priced = useCall("price", chain.trim() ? { ...query, chain } : null);

  const [cancelledQuery, setCancelledQuery] = useState<Query>();
  const cancelled = cancelledQuery === query;
  const settled = JSON.stringify(useDebouncedValue(query)) === JSON.stringify(query);

  const listed = listedVariants(catalog, query, false);
  const later = [...own, ...listed.filter((slow) => !own.some((mine) => sameVariant(mine, slow)))];
  const answers = useQueries({
    queries: later.map((variant) => ({
      ...callOptions("compare", getSlowRequest(query, variant), true),
      enabled: settled && !quick.stale,
      // With no observer left, a call is aborted; what has already arrived stays.
      subscribed: !cancelled,
    })),
  });

  const quickVariants = listedVariants(catalog, query, true);
  const first = (quick.data?.results ?? [])
    .map((result) => ({ result, variant: variantOf(result, quickVariants) }))
    .filter(({ variant }) => !own.some((mine) => sameVariant(mine, variant)));

  const second = answers.flatMap(({ data }, index) =>
    (data?.results ?? []).map((result) => ({
      result,
      variant: later[index] as Variant,
      slow: true,
    })),
  );
  const refused = answers.flatMap(
    ({ data, error }, index) =>
      data?.skipped ?? (error ? { ...(later[index] as Variant), reason: error.message } : []),
  );

  const omitted = (quick.data?.skipped ?? []).filter(
    ({ method }) => !later.some((variant) => variant.method === method),
  );

  const entries: Entry[] = [...first, ...second].map((entry) => ({
    ...entry,
    request: { ...query, ...entry.variant },
  }));
  if (priced.data && !priced.stale) {
    entries.push({ result: priced.data, variant: OWN_CHAIN, request: { ...query, chain } });
  }

  // The last question's rows stay as they were until the quick answer to the new one is in.
  const shown = useRef<Entry[]>([]);
  if (!quick.stale) shown.current = sort(entries, ({ result }) => result.cost?.total);

  return {
    quick,
    priced,
    entries: shown.current,
    skipped: [...refused, ...omitted],
    errors: answers.map(({ error }) => error),
    slow: {
      running: quick.error ? [] : later.filter((_, index) => answers[index]?.isPending),
      total: later.length,
      cancelled,
      toggle: () => setCancelledQuery(cancelled ? undefined : query),
    },
  };
}
