import { readFileSync } from "node:fs";
import createCore from "./generated/core.mjs";
import { readReply } from "./reply.ts";
import { openSession, type ProgressListener } from "./session.ts";
import type { CallName, CallRequest, CallResponse, ExactRequest } from "./types.ts";

const wasmBinary = readFileSync(new URL("generated/core.wasm", import.meta.url));
const session = openSession(await createCore({ wasmBinary }));

/** Runs a call of the WebAssembly core on Node's own thread, for tests. */
export function call<Name extends CallName, Request extends CallRequest<Name>>(
  name: Name,
  request: ExactRequest<Name, Request>,
  onProgress?: ProgressListener,
): CallResponse<Name, Request> {
  return readReply(session(name, JSON.stringify(request), onProgress));
}
