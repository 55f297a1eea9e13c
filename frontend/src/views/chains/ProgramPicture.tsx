import type { ReactNode } from "react";
import { Answer } from "@/controls/states";
import { ProgramGraph } from "@/program/ProgramGraph";
import { useCall } from "@/state/calls";
import type { Entry } from "./useRanking";

/** The graph of `entry`, whose steps are requested if its result has none. */
export default function ProgramPicture({
  entry: { result, request },
}: {
  entry: Entry;
}): ReactNode {
  const name = "chain" in request ? "price" : "recode";
  const state = useCall(name, result.steps ? null : { ...request, steps: true });
  if (result.steps) return <ProgramGraph result={result} />;
  return (
    <Answer of={state} loading="Listing the steps">
      {(response) => <ProgramGraph result={response} />}
    </Answer>
  );
}
