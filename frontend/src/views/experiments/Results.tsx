import type { Cell, ExperimentReport } from "@core/types";
import { max } from "d3-array";

import { format } from "d3-format";
import { type ReactNode, useMemo } from "react";
import { type Column, DataTable } from "@/charts/DataTable";
import { Figure } from "@/charts/Figure";
import { Select } from "@/controls/fields";

import { Empty } from "@/controls/states";
import type { Experiment } from "@/experiments/types";

import { useParameter } from "@/state/urlState";
import type { RestRequest } from "@/text/curl";
import { countDecimals } from "@/text/format";
import { nameOf, prepareCells, pricesOf, settingOf } from "./cells";
import { Distributions } from "./Distributions";
import { Convergence, Sizes, Sweeps, useHistory } from "./Trends";

function numeric(
  header: string,
  decimals: number,
  value: (cell: Cell) => number | null | undefined,
): Column<Cell> {
  const write = format(`,.${decimals}f`);
  return { header, value, cell: (cell) => (value(cell) == null ? "" : write(value(cell) ?? 0)) };
}

function columnsOf(cells: Cell[], baseline: string | null): Column<Cell>[] {
  const decimals = countDecimals(max(cells, ({ mean_cost }) => mean_cost) ?? 0, 4, 1);
  const gains = [
    numeric(`Gain over ${baseline} (%)`, 2, ({ gain }) => gain?.percent),
    numeric("Its standard error", 2, ({ gain }) => gain?.percent_stderr),
  ];
  return [
    { header: "Method", value: (cell) => nameOf(cell, cells) },
    numeric("Samples", 0, ({ samples }) => samples),
    numeric(`Mean cost (${cells[0]?.unit})`, decimals, ({ mean_cost }) => mean_cost),
    numeric("Standard error", decimals + 1, ({ stderr }) => stderr),
    ...(baseline ? gains : []),
    numeric("Terms", 1, ({ mean_terms }) => mean_terms),
    numeric("Recoding (µs)", 1, ({ microseconds }) => microseconds),
  ];
}

interface Props {
  report: ExperimentReport;
  /** The experiment that `report` is the result of. */
  experiment: Experiment;
  uploadName?: string;
  request?: RestRequest;
}

/** Give it a new key for each run, since it remembers how the means moved. */
export function Results({ report, experiment, uploadName, request }: Props): ReactNode {
  const { skipped, caption } = report;
  const results = useMemo(
    () => prepareCells(report, experiment, uploadName),
    [report, experiment, uploadName],
  );
  const history = useHistory(results);
  const settings = [...new Set(results.map(settingOf))];
  const [chosen, choose] = useParameter("setting", "");
  const setting = settings.includes(chosen) ? chosen : (settings[0] ?? "");
  const cells = results.filter((cell) => settingOf(cell) === setting);
  const [first] = cells;
  // Retuning can give each setting another baseline.
  const baseline = cells.find((cell) => cell.baseline)?.baseline ?? null;
  const priced = (cell: Cell) => cell.mean_cost !== null;
  const measured = cells.filter(priced);
  const leftOut = [
    ...skipped.map(({ method, reason }) => `${method}: ${reason}`),
    ...cells.flatMap(({ label, error }) => (error ? `${label}: ${error}` : [])),
  ];

  return (
    <div className="stack results">
      {settings.length > 1 && (
        <div className="row">
          <Select
            label="Size and prices"
            value={setting}
            choices={settings.map((value) => ({ value, label: value }))}
            onChange={choose}
          />
        </div>
      )}
      {measured.length === 0 && !cells.some(({ error }) => error) && (
        <Empty title={`No results yet at ${setting}`} />
      )}
      {measured.length > 0 && (
        <>
          <Figure
            title={`Costs at ${setting}`}
            subtitle={`Every method gets the same scalars. The figures are the mean ± its standard error${baseline ? `, and the gain over ${baseline}` : ""}.`}
            request={request}
            source={measured}
          >
            <Distributions cells={measured} />
          </Figure>
          <Sweeps cells={measured} />
          <Sizes
            cells={results.filter(
              (cell) => first && priced(cell) && pricesOf(cell) === pricesOf(first),
            )}
          />
          {history.some(({ length }) => length > 1) && (
            <Convergence
              cells={measured}
              historyOf={(cell) => history[results.indexOf(cell)] ?? []}
            />
          )}
        </>
      )}
      {[...new Set(leftOut)].map((text) => (
        <p key={text} className="note bad">
          Left out, {text}
        </p>
      ))}
      <DataTable
        title={`Results at ${setting}`}
        columns={columnsOf(cells, baseline)}
        rows={cells}
        caption={caption}
      />
    </div>
  );
}
