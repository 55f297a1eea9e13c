import type { ReactNode } from "react";
import { Loading } from "@/controls/states";
import { useCatalog } from "@/state/calls";
import { plural } from "@/text/format";
import type { Ranked } from "./useRanking";

/** What the ranking still waits for, and what it leaves out. */
export function RankingNotes({ ranked: { slow, skipped } }: { ranked: Ranked }): ReactNode {
  const { methods } = useCatalog();
  const left = slow.running.length;
  return (
    <>
      {left > 0 && !slow.cancelled && (
        <Loading progress={1 - left / slow.total} onCancel={slow.toggle}>
          Slower searches: {left} to go
        </Loading>
      )}
      {left > 0 && slow.cancelled && (
        <p className="note" data-export="omit">
          The slower searches were cancelled.{" "}
          <button type="button" className="link" onClick={slow.toggle}>
            Resume them
          </button>
        </p>
      )}
      {skipped.length > 0 && (
        <details className="note skipped" data-export="omit">
          <summary>{plural(skipped.length, "method")} left out</summary>
          <ul>
            {skipped.map(({ method, reason }, index) => (
              <li key={index}>
                <b>{methods.find(({ id }) => id === method)?.name ?? method}</b>: {reason}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
