import { Pool } from "./pool.ts";
import { readReply } from "./reply.ts";
import type { ProgressListener } from "./session.ts";
import type { CallName, CallRequest, CallResponse, ExactRequest } from "./types.ts";

/** How many slow calls run at once. One core is left to the page and its quick calls. */
export const SLOW_WORKERS = Math.max(1, Math.min(8, (navigator.hardwareConcurrency ?? 2) - 1));

const quick = new Pool(1);
const slow = new Pool(SLOW_WORKERS);

export interface CallOptions {
  signal?: AbortSignal;
  /** Gives the call a worker of its own, so that quick calls do not wait behind it. */
  slow?: boolean;
  onProgress?: ProgressListener;
}

/** As `call`, with the time that the core took. */
export async function timedCall<Name extends CallName, Request extends CallRequest<Name>>(
  name: Name,
  request: ExactRequest<Name, Request>,
  options: CallOptions = {},
): Promise<{ response: CallResponse<Name, Request>; milliseconds: number }> {
  const pool = options.slow ? slow : quick;
  const reply = await pool.run(name, JSON.stringify(request), options.signal, options.onProgress);
  return {
    response: readReply<CallResponse<Name, Request>>(reply),
    milliseconds: reply.milliseconds,
  };
}

/** Runs a call of the core in a Web Worker. A refusal rejects with a CoreError. */
export async function call<Name extends CallName, Request extends CallRequest<Name>>(
  name: Name,
  request: ExactRequest<Name, Request>,
  options?: CallOptions,
): Promise<CallResponse<Name, Request>> {
  return (await timedCall<Name, Request>(name, request, options)).response;
}
