import { expose } from "comlink";
import createCore from "./generated/core.mjs";
import createStarter from "./generated/starter.mjs";
import type { Reply } from "./reply.ts";
import { openSession, type ProgressListener, type Session } from "./session.ts";
import starterCalls from "./starter-calls.json";

/** The status of a call that reached code which the starter module omits: see starter.c. */
const STATUS_CANCELLED = 3;

let starter: Promise<Session> | undefined;
let core: Promise<Session> | undefined;

/** The whole core is downloaded only for a call that the smaller starter module lacks. */
function sessionFor(name: string): Promise<Session> {
  if (!starterCalls.includes(name)) core ??= createCore().then(openSession);
  if (core) return core;
  starter ??= createStarter().then(openSession);
  return starter;
}

async function run(
  name: string,
  request: string,
  onProgress?: ProgressListener,
): Promise<Reply & { milliseconds: number }> {
  const call = await sessionFor(name);
  const start = performance.now();
  const reply = call(name, request, onProgress);
  if (reply.status === STATUS_CANCELLED && !core) {
    core = createCore().then(openSession);
    return run(name, request, onProgress);
  }
  return { ...reply, milliseconds: performance.now() - start };
}

export type Run = typeof run;
expose(run);
