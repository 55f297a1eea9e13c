import type { Options, Query, Result, Variant } from "@core/types";
import type { ReactNode } from "react";
import { Select } from "@/controls/fields";
import { Segmented } from "@/controls/Segmented";
import { SearchHistory } from "@/program/SearchHistory";
import { Tradeoff } from "@/program/Tradeoff";
import { isExponentiation } from "@/query/pricing";
import { sameVariant } from "@/query/variants";
import { useCatalog } from "@/state/calls";
import { useProgress } from "@/state/progress";
import { setParameters } from "@/state/urlState";
import { formatField, plural } from "@/text/format";
import { getSlowRequest, type Ranked } from "./useRanking";

const EFFORTS = [2, 10, 30, 100];
const NO_LIMIT = "";

const listChoices = (values: number[]) =>
  [...new Set(values)]
    .sort((a, b) => a - b)
    .map((value) => ({ value: String(value), label: String(value) }));

function countSteps({ operations }: Result): number {
  return Object.values(operations ?? {}).reduce((total, count) => total + count, 0);
}

interface Props {
  query: Query;
  ranked: Ranked;
  /** The variants that the user has added. */
  own: Variant[];
  /** The variant that the URL selects. */
  shown: Variant;
}

/** Follows a `best` row of the ranking while it runs, and sets its effort and its limit on
 * temporaries. That row is the selected one if it is a `best`, or else the cheapest. */
export default function BestSearch({ query, ranked, own, shown }: Props): ReactNode {
  const catalog = useCatalog();
  const { entries, slow } = ranked;
  const candidates = [...entries.map((entry) => entry.variant), ...slow.running].filter(
    ({ method }) => method === "best",
  );
  const variant = shown.method === "best" ? shown : candidates[0];
  const reports = useProgress(variant && getSlowRequest(query, variant));
  const result = entries.find((entry) => sameVariant(entry.variant, variant))?.result;
  const source = result ?? entries[0]?.result;
  if (!variant || !source) return null;

  const defaultEffort = catalog.methods
    .find(({ id }) => id === "best")
    ?.options.find(({ name }) => name === "effort")?.default;
  const { effort = defaultEffort, max_temporaries: limit } = variant.options ?? {};
  const limits = entries.flatMap((entry) => entry.result.details?.tradeoff ?? []);

  function setOptions(changes: Record<string, number | undefined>): void {
    const options = Object.entries({ ...variant?.options, ...changes }).filter(
      ([name, value]) => value !== undefined && !(name === "effort" && value === defaultEffort),
    );
    const next = { method: "best", options: Object.fromEntries(options) as Options };
    const variants = own.filter(
      (other) => !sameVariant(other, variant) && !sameVariant(other, next),
    );
    if (options.length > 0) variants.push(next);
    setParameters({
      variants: variants.length > 0 ? variants : undefined,
      show: next,
      step: undefined,
    });
    if (slow.cancelled) slow.toggle();
  }

  return (
    <section className="best-search stack" aria-label="The search for the best chain">
      <div className="row">
        <Segmented
          label="Search effort"
          value={String(effort)}
          choices={listChoices([...EFFORTS, Number(effort)])}
          onChange={(value) => setOptions({ effort: Number(value) })}
        />
        <Select
          label="Most temporaries"
          value={String(limit ?? NO_LIMIT)}
          choices={[
            { value: NO_LIMIT, label: "No limit" },
            ...listChoices([
              ...limits.map(({ temporaries }) => temporaries),
              ...(limit ? [Number(limit)] : []),
            ]),
          ]}
          onChange={(value) => setOptions({ max_temporaries: Number(value) || undefined })}
        />
        {result?.field && isExponentiation(catalog, query) && (
          <p className="step-count">
            <b>{plural(countSteps(result), "step")}</b>: {formatField(result.field)}
          </p>
        )}
      </div>
      <SearchHistory pendingReports={result ? undefined : reports} source={source} />
      {result && (
        <Tradeoff result={result} onSelect={(count) => setOptions({ max_temporaries: count })} />
      )}
    </section>
  );
}
