import type { ExperimentSummary } from "@core/types";
import type { ReactNode } from "react";
import { Scroller } from "@/charts/DataTable";
import { Button } from "@/controls/Button";
import { Popover } from "@/controls/Popover";
import { Empty, Problem } from "@/controls/states";
import {
  filterError,
  isUnfinished,
  useChange,
  useServer,
  useStoredList,
} from "@/experiments/server";

import { TokenForm } from "@/experiments/TokenForm";
import { setParameters, useLink, useParameterText } from "@/state/urlState";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function Row({
  stored,
  change,
}: {
  stored: ExperimentSummary;
  change: ReturnType<typeof useChange>;
}): ReactNode {
  const { id, kind, status, progress, created } = stored;
  const name = stored.name || (kind === "experiment" ? "Untitled" : "Reproduction");
  const shown = useParameterText("id") === id;
  function erase(): void {
    if (shown) setParameters({ id: undefined }, { replace: true });
    change.mutate({ id, action: "delete" });
  }
  return (
    <tr>
      <th scope="row">
        <a
          href={useLink(kind === "experiment" ? "experiments" : "papers", { id })}
          aria-current={shown}
          onClick={() => scrollTo(0, 0)}
        >
          {name}
        </a>
      </th>
      <td>{DATE.format(new Date(created))}</td>
      <td className={status === "failed" ? "bad" : undefined}>
        {status}
        {status !== "done" && `, ${Math.floor(100 * progress)}%`}
      </td>
      <td className="numeric">
        {isUnfinished(stored) && (
          <Button
            kind="quiet"
            aria-label={`Cancel ${name}`}
            onClick={() => change.mutate({ id, action: "cancel" })}
          >
            Cancel
          </Button>
        )}
        <Popover
          label={`Delete ${name}`}
          trigger={
            <Button kind="quiet" aria-label={`Delete ${name}`}>
              Delete
            </Button>
          }
        >
          <p>This erases its results and any uploaded scalars from the server.</p>
          <Button onClick={erase}>Delete for good</Button>
        </Popover>
      </td>
    </tr>
  );
}

export function StoredList(): ReactNode {
  const server = useServer();
  const { data, error } = useStoredList();
  const change = useChange();
  if (server === "absent") {
    return (
      <Empty title="This page has no server behind it">
        <p>
          Experiments run here all the same. To keep them, or to run large ones, start{" "}
          <code>chainlab serve</code>.
        </p>
      </Empty>
    );
  }
  if (server === "locked") return <TokenForm />;
  const problem = filterError(error) ?? filterError(change.error);
  return (
    <>
      {problem && <Problem error={problem} />}
      {data?.experiments.length === 0 && (
        <Empty title="Nothing is kept yet">
          Choose “Run on the server” above, and it will be listed here.
        </Empty>
      )}
      {data && data.experiments.length > 0 && (
        <Scroller label="Stored experiments">
          <table className="table stored">
            <thead>
              <tr>
                {["Name", "Started", "Status"].map((header) => (
                  <th key={header} scope="col">
                    {header}
                  </th>
                ))}
                <th scope="col" className="numeric">
                  Actions
                </th>
              </tr>
            </thead>
            <tbody>
              {data.experiments.map((stored) => (
                <Row key={stored.id} stored={stored} change={change} />
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
    </>
  );
}
