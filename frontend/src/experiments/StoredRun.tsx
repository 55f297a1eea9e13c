import type { ExperimentSummary } from "@core/types";
import type { ReactNode } from "react";
import { Button } from "@/controls/Button";
import { Empty } from "@/controls/states";
import { RunStatus } from "./RunStatus";
import type { Run } from "./run";

import { NotFound, useServer } from "./server";

import { TokenForm } from "./TokenForm";

interface Props {
  run: Run<ExperimentSummary>;
  onLeave: () => void;
}

/** The status of a run on the server, or why it cannot be seen. */
export function StoredRun({ run, onLeave }: Props): ReactNode {
  const server = useServer();
  // The second click of a double click on "Run on the server" can land on this button.
  const leave = (
    <Button onClick={({ detail }) => detail <= 1 && onLeave()}>Work in this page</Button>
  );
  if (server === "locked") return <TokenForm />;
  if (run.error instanceof NotFound)
    return <Empty title="This run was deleted, or is kept on another server">{leave}</Empty>;
  if (server === "absent")
    return <Empty title="This run is kept on a server that does not answer">{leave}</Empty>;
  return (
    <RunStatus run={run} name={run.report?.name ?? "results"} place="on the server">
      {leave}
    </RunStatus>
  );
}
