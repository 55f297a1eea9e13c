import "./search.css";
import type { Query, Variant } from "@core/types";
import type { ReactNode } from "react";
import { Answer } from "@/controls/states";
import { useCallList } from "@/state/calls";
import type { Start } from "@/state/usePersistedState";
import { Race, SingleSearch } from "./Playback";

interface Props {
  query: Query;
  /** With two, they race. */
  searches: Variant[];
  start: Start;
}

/** Runs searches in the core, and plays back their traces. */
export function SearchPlayer({ query, searches, start }: Props): ReactNode {
  const requests = searches.map((search) => ({ ...query, ...search, trace: true as const }));
  const state = useCallList("recode", requests, { slow: true });
  return (
    <Answer of={{ ...state, progress: undefined }} loading="Searching">
      {(runs) =>
        runs.length > 1 ? (
          <Race runs={runs} start={start} />
        ) : (
          runs[0] && <SingleSearch run={runs[0]} start={start} />
        )
      }
    </Answer>
  );
}
