/** The progress reports of running searches, cached under their request. */
import type { Improvement } from "@core/types";
import { type QueryClient, skipToken, useQuery } from "@tanstack/react-query";

const getProgressKey = (request: unknown) => ["progress", request];

/** Returns a listener that records the reports of one run of `request`, until `signal` aborts. */
export function createProgressRecorder(client: QueryClient, request: unknown, signal: AbortSignal) {
  let reports: Improvement[] = [];
  return (progress: number, cost: number): void => {
    reports = [...reports, { progress, cost }];
    if (!signal.aborted) client.setQueryData(getProgressKey(request), reports);
  };
}

/** The reports so far of the slow call with `request`. They outlast its cancellation. */
export function useProgress(request: unknown): Improvement[] {
  return (
    useQuery<Improvement[]>({ queryKey: getProgressKey(request), queryFn: skipToken }).data ?? []
  );
}
