import type { Paper } from "@core/types";
import type { ReactNode } from "react";
import type { RestRequest } from "@/text/curl";
import { RerunPlot } from "./RerunPlot";
import { RerunTable } from "./RerunTable";

export function PaperTables({ paper, request }: { paper: Paper; request: RestRequest }): ReactNode {
  const { tables, notes = [] } = paper;
  return (
    <div className="stack paper-tables">
      {tables
        .filter(({ kind }) => kind === "table")
        .map((table) => (
          <RerunTable
            key={`${paper.id} ${table.id}`}
            table={table}
            paper={paper}
            request={request}
          />
        ))}
      <div className="columns">
        {tables
          .filter(({ kind }) => kind === "sweep")
          .map((table) => (
            <RerunPlot key={table.id} paper={paper} table={table} request={request} />
          ))}
      </div>
      <div>
        <h3>Errata, conventions and caveats</h3>
        <ol className="paper-notes">
          {notes.map(({ id, kind, text }) => (
            <li key={id}>
              <b>{kind}.</b> {text}
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
