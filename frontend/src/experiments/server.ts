/** Experiments that the server runs and keeps. */

import { CoreError } from "@core/reply";
import type {
  ExperimentSummaries,
  ExperimentSummary,
  Health,
  StoredExperiment,
  StoredReproduction,
} from "@core/types";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { queryClient } from "@/state/calls";
import { useStore } from "@/state/store";
import type { Run } from "./run";

import { isTokenRefused, token } from "./token";
import type { AnyReport } from "./types";

const POLL_MILLISECONDS = 400;
const RETRY_MILLISECONDS = 2000;
/** Other tabs and the command line change the list too. */
const IDLE_POLL_MILLISECONDS = 3000;

export const TOKEN_REFUSED = "The server refused that token.";

type StoredRun = StoredExperiment | StoredReproduction;

export class Unauthorised extends Error {}
export class NotFound extends Error {}

export const isUnfinished = ({ status }: ExperimentSummary): boolean =>
  ["queued", "running"].includes(status);

async function sendRequest(
  method: string,
  path: string,
  { body, bearer = token.get() }: { body?: object; bearer?: string } = {},
): Promise<Response> {
  const headers = new Headers(body && { "Content-Type": "application/json" });
  if (bearer) headers.set("Authorization", `Bearer ${encodeURI(bearer)}`);
  const request = { method, headers, body: JSON.stringify(body) };
  const response = await fetch(`api/v1/${path}`, request).catch(() => {
    throw new Error("The server does not answer. What it has stored is safe.");
  });
  if (response.ok) return response;
  if (response.status === 401) {
    if (bearer === token.get()) isTokenRefused.set(true);
    throw new Unauthorised(TOKEN_REFUSED);
  }
  const { field = "", message = `The server answered ${response.status}.` } = await response
    .json()
    .catch(() => ({}));
  throw response.status === 404 ? new NotFound(message) : new CoreError(field, message);
}

/** Rejects with `Unauthorised` unless the server accepts `bearer`. */
export async function verifyToken(bearer: string): Promise<void> {
  await sendRequest("GET", "experiments", { bearer });
}

/** Returns `error`, unless the token form or the refreshed list already reports its cause. */
export const filterError = (error: Error | null): Error | null =>
  error instanceof Unauthorised || error instanceof NotFound ? null : error;

const get = async <Answer>(path: string): Promise<Answer> =>
  (await sendRequest("GET", path)).json();
const pathOf = (id: string): string => `experiments/${encodeURIComponent(id)}`;
const refresh = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ["server"] });

/** "absent" on a static site; "locked" while the server needs a token and has accepted none. */
export function useServer(): "unknown" | "absent" | "locked" | "open" {
  const given = useStore(token);
  const isRefused = useStore(isTokenRefused);
  const { data, isPending } = useQuery({
    queryKey: ["server health"],
    queryFn: () => get<Health>("health"),
  });
  if (!data) return isPending ? "unknown" : "absent";
  return isRefused || (data.token_required && !given) ? "locked" : "open";
}

/** Polls while the response is unfinished, also through a restart of the server, and afterwards
 * every `idleInterval` milliseconds if that is given. */
function usePolled<Answer>(
  path: string | null,
  unfinished: (answer: Answer) => boolean,
  idleInterval: number | false = false,
) {
  const open = useServer() === "open";
  return useQuery({
    queryKey: ["server", path, useStore(token)],
    queryFn: () => get<Answer>(path ?? ""),
    enabled: open && path !== null,
    staleTime: 0,
    refetchInterval({ state: { data, error } }) {
      if (data === undefined || !unfinished(data) || error instanceof NotFound) return idleInterval;
      return error ? RETRY_MILLISECONDS : POLL_MILLISECONDS;
    },
  });
}

export function useStoredList(enabled = true) {
  return usePolled<ExperimentSummaries>(
    enabled ? "experiments" : null,
    ({ experiments }) => experiments.some(isUnfinished),
    IDLE_POLL_MILLISECONDS,
  );
}

export function useSubmit(path: "experiments" | "reproduce") {
  return useMutation({
    mutationFn: async (body: object): Promise<ExperimentSummary> =>
      (await sendRequest("POST", path, { body })).json(),
    onSuccess: () => void refresh(),
    networkMode: "always",
  });
}

/** Cancels or deletes a stored experiment. */
export function useChange() {
  return useMutation({
    mutationFn: ({ id, action }: { id: string; action: "cancel" | "delete" }) =>
      action === "cancel"
        ? sendRequest("POST", `${pathOf(id)}/cancel`)
        : sendRequest("DELETE", pathOf(id)),
    onSettled: refresh,
    networkMode: "always",
  });
}

/** The stored run with this id; idle without one. Its `error` is `NotFound` once it is deleted. */
export function useRunOnServer<Report extends AnyReport>(
  isReport: (report: AnyReport) => report is Report,
  id: string,
): Run<Report & StoredRun> {
  const polled = usePolled<StoredRun>(id ? pathOf(id) : null, isUnfinished);
  const { error, refetch } = polled;
  const data = error instanceof NotFound ? undefined : polled.data;
  const list = useStoredList(id !== "").data?.experiments;
  const isOutdated =
    list &&
    data &&
    !isUnfinished(data) &&
    list.find((run) => run.id === id)?.status !== data.status;
  useEffect(() => {
    if (isOutdated) void refetch();
  }, [isOutdated, refetch]);
  const change = useChange();
  const ended = data?.status === "done" ? "done" : "stopped";
  const failure =
    filterError(error) ?? filterError(change.error) ?? (data?.error ? new Error(data.error) : null);
  return {
    report: data && isReport(data) ? data : undefined,
    status: !data ? "idle" : isUnfinished(data) ? "running" : ended,
    error: error instanceof NotFound ? error : failure,
    stop: () => change.mutate({ id, action: "cancel" }),
    text: async (format) =>
      (await sendRequest("GET", `${pathOf(id)}/download?format=${format}`)).text(),
  };
}
