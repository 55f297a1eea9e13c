import { callOptions, queryClient } from "@/state/calls";
import type { RunCall } from "./facts";

/** A lesson's calls come from its file, so their bodies are checked by the core and not by types. */
export const runCachedCall: RunCall = (name, body) =>
  queryClient.fetchQuery(callOptions(name, body as never));
