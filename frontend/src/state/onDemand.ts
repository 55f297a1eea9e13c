import type { CallName, CallRequest, CallResponse, ExactRequest } from "@core/types";
import { useState } from "react";
import { type CallState, queryClient, useCall } from "./calls";

/** A slow call that waits for a button. It is forgotten when its request changes, and a second
 * start runs it afresh, as a measurement needs. */
export function useCallOnDemand<Name extends CallName, Request extends CallRequest<Name>>(
  name: Name,
  request: ExactRequest<Name, Request>,
): [CallState<CallResponse<Name, Request>>, start: () => void] {
  const [started, setStarted] = useState<string>();
  const state = useCall<Name, Request>(name, started === JSON.stringify(request) ? request : null, {
    slow: true,
  });
  function start(): void {
    void queryClient.invalidateQueries({ queryKey: [name] });
    state.restart();
    setStarted(JSON.stringify(request));
  }
  return [state, start];
}
