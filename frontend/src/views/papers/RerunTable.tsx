import type { Measurement, Paper, PaperNote, PaperRow, PaperTable } from "@core/types";
import { extent, rollups } from "d3-array";
import { format } from "d3-format";
import { scaleLinear } from "d3-scale";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { type Column, DataTable } from "@/charts/DataTable";
import type { LegendItem } from "@/charts/Legend";
import { tooltip } from "@/charts/tooltip";
import { Select } from "@/controls/fields";
import { useParameter } from "@/state/urlState";
import type { RestRequest } from "@/text/curl";
import { formatNumber, plural } from "@/text/format";

const DOTS_WIDTH = 160;
const OPTIMUM = "var(--series-1)";
const LEGEND: LegendItem[] = [
  { label: "printed", colour: "var(--muted)", shape: "ring" },
  { label: "reproduced", colour: "var(--ink)", shape: "dot" },
  { label: "optimum of the row’s class", colour: OPTIMUM },
];
const VERDICTS: Record<PaperRow["status"], [one: string, many: string]> = {
  agrees: ["agrees", "agree"],
  differs: ["differs", "differ"],
  quoted: ["is only quoted", "are only quoted"],
  measured: ["has no printed value", "have no printed value"],
  pending: ["is still to come", "are still to come"],
  failed: ["failed", "failed"],
};

const signed = format("+.1f");

/** "Of 24 rows, 23 agree, 1 differs." */
function tallyOf(rows: PaperRow[], columnCount: number): string {
  const counts = rollups(
    rows,
    ({ length }) => length,
    ({ status }) => status,
  ).sort();
  const parts = counts.map(
    ([status, count]) => `${count} ${VERDICTS[status][count === 1 ? 0 : 1]}`,
  );
  return `Of its ${plural(rows.length, "figure")}${columnCount > 1 ? ` in ${columnCount} columns` : ""}, ${parts.join(", ")}.`;
}

function Verdict({ row: { status, error, deviation_percent } }: { row: PaperRow }): ReactNode {
  const Icon = status === "agrees" ? Check : X;
  if (status === "failed") return <span className="bad">failed: {error}</span>;
  if (status !== "agrees" && status !== "differs") return <span className="note">{status}</span>;
  return (
    <span className={`paper-verdict ${status === "agrees" ? "good" : "bad"}`}>
      <Icon aria-hidden />
      {status} {status === "differs" && `${signed(deviation_percent ?? 0)}%`}
    </span>
  );
}

function Dots({ row, x }: { row: PaperRow; x: (value: number) => number }): ReactNode {
  const { printed, measured, optimum } = row;
  return (
    <svg className="paper-dots" viewBox={`0 -8 ${DOTS_WIDTH} 16`} aria-hidden>
      <line x2={DOTS_WIDTH} stroke="var(--rule)" />
      {optimum && measured && (
        <line x1={x(optimum.value)} x2={x(measured.value)} stroke={OPTIMUM} />
      )}
      {optimum && <rect x={x(optimum.value) - 2} y={-5} width={4} height={10} fill={OPTIMUM} />}
      {printed !== null && (
        <circle cx={x(printed)} r={5.2} fill="none" stroke="var(--muted)" strokeWidth={1.3} />
      )}
      {measured && <circle cx={x(measured.value)} r={2.8} fill="var(--ink)" />}
    </svg>
  );
}

function columnsOf(table: PaperTable, rows: PaperRow[], notes: PaperNote[]): Column<PaperRow>[] {
  const write = format(table.measure === "bytes" ? ",.0f" : ",.1f");
  const figure = (header: string, of: (row: PaperRow) => Measurement | null): Column<PaperRow> => ({
    header,
    value: (row) => of(row)?.value,
    cell(row) {
      const found = of(row);
      const about = () =>
        `± ${formatNumber(found?.stderr ?? 0)}, from ${plural(found?.samples ?? 0, "sample")} (${found?.class})`;
      return (
        found && <span {...((found.samples ?? 0) > 1 && tooltip(about))}>{write(found.value)}</span>
      );
    },
  });
  const baselines = new Set(rows.flatMap(({ baseline }) => baseline ?? []));
  const gain = (header: string, percent: (row: PaperRow) => number | null): Column<PaperRow> => {
    const value = (row: PaperRow) => (row.baseline === null ? null : percent(row));
    return { header, value, cell: (row) => value(row) !== null && format(".1f")(value(row) ?? 0) };
  };
  const places = rows.flatMap(({ printed, measured, optimum }) => [
    printed,
    measured?.value,
    optimum?.value,
  ]);
  const [low = 0, high = 1] = extent(places, (place) => place);
  const x = scaleLinear([low, high], [7, DOTS_WIDTH - 7]);
  const numbersOf = (row: PaperRow) =>
    notes.flatMap(({ id }, at) => (row.notes.includes(id) ? at + 1 : []));

  const columns: Column<PaperRow>[] = [
    { header: "Method", value: ({ label }) => label },
    {
      header: "Printed",
      value: ({ printed }) => printed,
      cell: ({ printed }) => printed && write(printed),
    },
    figure("Reproduced", ({ measured }) => measured),
    {
      header: "Error",
      value: ({ measured }) => measured?.stderr || null,
      cell: ({ measured }) =>
        measured?.stderr ? <span className="note">± {write(measured.stderr)}</span> : "",
    },
    { header: "Verdict", value: ({ status }) => status, cell: (row) => <Verdict row={row} /> },
    figure("Optimum", ({ optimum }) => optimum),
    {
      header: "Over the optimum",
      value: ({ excess }) => excess,
      cell: (row) => (
        <>
          <Dots row={row} x={x} />
          <span className="paper-excess">{row.excess !== null && write(row.excess)}</span>
        </>
      ),
    },
    {
      header: "Baseline",
      value: ({ baseline }) => (baselines.size > 1 ? baseline : null),
      cell: ({ baseline }) => <span className="note">{baseline}</span>,
    },
    gain(
      baselines.size === 1 ? `Gain over ${[...baselines]} (%)` : "Gain over it (%)",
      (row) => row.gain_percent,
    ),
    figure("At equal prices", ({ equal }) => equal),
    gain("Its gain (%)", (row) => row.equal_gain_percent),
    figure("Its optimum", ({ equal_optimum }) => equal_optimum),
    {
      header: "Notes",
      value: (row) => numbersOf(row).join(", ") || null,
      cell: (row) =>
        numbersOf(row).map((number) => (
          <span key={number} className="paper-note" {...tooltip(() => notes[number - 1]?.text)}>
            {number}
          </span>
        )),
    },
  ];
  return columns.filter(({ value }) => rows.some((row) => value(row) != null));
}

export interface RerunProps {
  paper: Paper;
  table: PaperTable;
  request: RestRequest;
}

export const citePaper = ({ authors, year }: Paper): string => `After ${authors} (${year}).`;

/** The means among `rows`; a figure that is counted rather than sampled has one sample. */
export function listSampledMeasurements(rows: PaperRow[]): Measurement[] {
  return rows.flatMap(({ measured }) => (measured && (measured.samples ?? 0) > 1 ? measured : []));
}

/** One of a paper's tables, a column of the original at a time. */
export function RerunTable({ paper, table, request }: RerunProps): ReactNode {
  const names = [...new Set(table.rows.map(({ column }) => column))];
  const [chosen, choose] = useParameter(`column-${table.id}`, "");
  const name = names.includes(chosen) ? chosen : (names[0] ?? "");
  const rows = table.rows.filter(({ column }) => column === name);
  const sampled = listSampledMeasurements(rows);
  const fewer = rows.some(({ measured }) => measured?.fewer);
  const caption = [
    citePaper(paper),
    name && `Shown: ${name}.`,
    `In ${table.unit}${sampled.length > 0 ? ", with standard errors" : ""}.`,
    table.prices,
    table.equal_prices && `Equal prices: ${table.equal_prices}`,
    table.verdict_rule,
    rows.some(({ excess }) => excess) &&
      "A row and its optimum are compared on the scalars that both have seen.",
    fewer && "Some rows use fewer samples than the paper did.",
  ];
  return (
    <DataTable
      title={table.title ?? ""}
      subtitle={tallyOf(table.rows, names.length)}
      legend={rows.some(({ optimum }) => optimum) ? LEGEND : undefined}
      caption={caption.filter(Boolean).join(" ")}
      source={sampled}
      fileLabels={[paper.id ?? "", name]}
      request={request}
      controls={
        names.length > 1 && (
          <Select
            label={`Column of ${table.title}`}
            hideLabel
            value={name}
            choices={names.map((value) => ({ value, label: value }))}
            onChange={choose}
          />
        )
      }
      columns={columnsOf(table, rows, paper.notes ?? [])}
      rows={rows}
    />
  );
}
