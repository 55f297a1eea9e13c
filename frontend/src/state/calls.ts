import { type CallOptions, call as callCore } from "@core/client";
import type {
  CallName,
  CallRequest,
  CallResponse,
  Catalog,
  ExactRequest,
  Query,
} from "@core/types";
import {
  QueryClient,
  type QueryFunctionContext,
  queryOptions,
  type SkipToken,
  skipToken,
  useQuery,
  useSuspenseQuery,
} from "@tanstack/react-query";
import { useRef, useState } from "react";
import { setOrigin } from "./origin";
import { createProgressRecorder } from "./progress";

/** Calls the core, and records the request on the response for captions. */
async function call<Name extends CallName, Request extends CallRequest<Name>>(
  name: Name,
  request: ExactRequest<Name, Request>,
  options?: CallOptions,
): Promise<CallResponse<Name, Request>> {
  const response = await callCore<Name, Request>(name, request, options);
  return setOrigin(response, { call: name, request: request as Partial<Query> });
}

/** Answers are filed under their request, so a late answer cannot land on a newer question. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Number.POSITIVE_INFINITY,
      gcTime: 10_000,
      retry: false,
      networkMode: "always",
      structuralSharing: false,
    },
  },
});

function createQueryFunction<Name extends CallName, Request extends CallRequest<Name>>(
  name: Name,
  request: ExactRequest<Name, Request> | null,
  slow: boolean,
) {
  if (request === null) return skipToken;
  return ({ client, signal }: QueryFunctionContext) => {
    const onProgress = slow ? createProgressRecorder(client, request, signal) : undefined;
    return call<Name, Request>(name, request, { signal, slow, onProgress });
  };
}

/** A call as TanStack Query options, for `useQueries` and `queryClient.fetchQuery`. */
export function callOptions<Name extends CallName, Request extends CallRequest<Name>>(
  name: Name,
  request: ExactRequest<Name, Request> | null,
  slow = false,
) {
  return queryOptions({
    queryKey: [name, request],
    queryFn: createQueryFunction<Name, Request>(name, request, slow),
  });
}

export interface CallState<Answer> {
  /** The latest answer. It stays on screen while the next is pending, or if that is refused. */
  data: Answer | undefined;
  error: Error | null;
  pending: boolean;
  /** From 0 to 1, where it is known. */
  progress?: number;
  /** Whether `data` answers an earlier request. */
  stale: boolean;
  cancelled: boolean;
  cancel: () => void;
  restart: () => void;
}

/** Runs `work` whenever the key changes, and aborts the run before; a null key asks nothing. */
function useWork<Answer>(
  key: unknown[] | null,
  work: ((context: QueryFunctionContext) => Promise<Answer>) | SkipToken,
): CallState<Answer> {
  const [cancelledKey, setCancelledKey] = useState<string>();
  const cancelled = cancelledKey !== undefined && cancelledKey === JSON.stringify(key);
  const idle = key === null || cancelled;
  const query = useQuery({
    queryKey: idle ? [] : key,
    queryFn: work,
    enabled: !idle,
  });
  const latest = useRef<Answer>(undefined);
  latest.current = key === null ? undefined : (query.data ?? latest.current);
  return {
    data: latest.current,
    error: query.error,
    pending: query.isFetching,
    stale: !query.isSuccess,
    cancelled,
    cancel: () => setCancelledKey(JSON.stringify(key)),
    restart: () => setCancelledKey(undefined),
  };
}

/** Runs a call of the core whenever the request changes; a null request asks nothing. */
export function useCall<Name extends CallName, Request extends CallRequest<Name>>(
  name: Name,
  request: ExactRequest<Name, Request> | null,
  { slow = false } = {},
): CallState<CallResponse<Name, Request>> {
  return useWork(
    request && [name, request],
    createQueryFunction<Name, Request>(name, request, slow),
  );
}

/** As `useCall` for a list of requests, whose answers appear together. */
export function useCallList<Name extends CallName, Request extends CallRequest<Name>>(
  name: Name,
  requests: ExactRequest<Name, Request>[] | null,
  { slow = false } = {},
): CallState<{ request: Request; answer: CallResponse<Name, Request> }[]> {
  const [progress, setProgress] = useState(0);
  const state = useWork(requests && [name, requests], async ({ signal }) => {
    const list: { request: Request; answer: CallResponse<Name, Request> }[] = [];
    for (const request of requests ?? []) {
      if (slow) setProgress(list.length / (requests?.length ?? 1));
      list.push({ request, answer: await call<Name, Request>(name, request, { signal, slow }) });
    }
    return list;
  });
  return { ...state, progress: slow ? progress : undefined };
}

const catalogOptions = {
  queryKey: ["catalog"],
  queryFn: () => call("catalog", {}),
  gcTime: Number.POSITIVE_INFINITY,
};

// Asking now lets the worker load while the first view does.
void queryClient.prefetchQuery(catalogOptions);

/** Suspends until the core has loaded. */
export function useCatalog(): Catalog {
  return useSuspenseQuery(catalogOptions).data;
}
