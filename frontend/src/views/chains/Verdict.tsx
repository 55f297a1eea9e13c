import type { ReactNode } from "react";
import { formatCost, formatPercent } from "@/text/format";
import type { Entry } from "./useRanking";

/** The ranking in one sentence. */
export function Verdict({ entries, baseline }: { entries: Entry[]; baseline?: Entry }): ReactNode {
  const winner = entries[0]?.result;
  const total = winner?.cost?.total;
  const usual = baseline?.result.cost?.total;
  if (!winner || total === undefined) return null;
  return (
    <p className="verdict" role="status">
      The cheapest chain found costs <b>{formatCost(total, winner.unit)}</b>
      {total === 0 && ": there is nothing to compute"}
      {total > 0 && total === usual && `, and ${baseline?.result.label} already reaches it`}
      {usual !== undefined && total < usual && (
        <>
          , <b>{formatPercent(1 - total / usual)} less</b> than {baseline?.result.label}
        </>
      )}
      .
    </p>
  );
}
