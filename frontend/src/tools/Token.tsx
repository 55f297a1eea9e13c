import { useEffect } from "react";
import { token } from "@/experiments/token";
import { setParameters, useParameterText } from "@/state/urlState";

/** Takes the token out of the link that `chainlab serve` prints, before the link can be shared. */
export default function Token(): null {
  const given = useParameterText("token");
  useEffect(() => {
    if (given === null) return;
    token.set(given);
    setParameters({ token: undefined }, { replace: true });
  }, [given]);
  return null;
}
