import type createModule from "./generated/core.mjs";
import type { Reply } from "./reply.ts";

/** Receives the fraction of a `best` search that is done, and its least cost so far. */
export type ProgressListener = (fraction: number, cost: number) => void;

export type Session = (name: string, request: string, onProgress?: ProgressListener) => Reply;

/** Opens a session of a loaded module, on this thread. */
export function openSession(core: Awaited<ReturnType<typeof createModule>>): Session {
  const session = core._chainlab_open();
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  let listener: ProgressListener | undefined;
  const callback = core.addFunction((_, fraction, cost) => listener?.(fraction, cost), "vidd");
  if (session) core._chainlab_set_progress_callback(session, callback, 0);

  return (name, request, onProgress) => {
    listener = onProgress;
    const bytes = encoder.encode(`${name}\0${request}\0`);
    const pointer = core._malloc(bytes.length);
    if (!session || !pointer) throw new Error("the browser has no memory left for this request");
    core.HEAPU8.set(bytes, pointer);
    const start = bytes.indexOf(0) + 1;
    const status = core._chainlab_call(session, pointer, pointer + start, bytes.length - start - 1);
    core._free(pointer);
    const response = core._chainlab_get_response(session);
    const end = response + core._chainlab_get_response_length(session);
    return { status, json: decoder.decode(core.HEAPU8.subarray(response, end)) };
  };
}
