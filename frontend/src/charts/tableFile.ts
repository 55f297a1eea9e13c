import { call } from "@core/client";
import type { ReportFormat } from "@core/types";
import { formatCount } from "@/text/format";

export type Cell = string | number | null | undefined;

export interface Table {
  headers: string[];
  rows: Cell[][];
  caption?: string;
}

/** A longer LaTeX table keeps this many rows at each end, which is about five pages in all. */
const LATEX_END_ROWS = 100;

function abridge(table: Table): Table {
  const { headers, rows, caption } = table;
  const omittedCount = rows.length - 2 * LATEX_END_ROWS;
  if (omittedCount < 2 * LATEX_END_ROWS) return table;
  return {
    headers,
    rows: rows.toSpliced(
      LATEX_END_ROWS,
      omittedCount,
      headers.map(() => "…"),
    ),
    caption: `${caption} The middle ${formatCount(omittedCount)} rows are left out; the CSV export has them.`,
  };
}

/** The text of a CSV or LaTeX file for `table`, from the core's writers. */
export async function writeTable(table: Table, format: ReportFormat): Promise<string> {
  const { headers, rows, caption } = format === "latex" ? abridge(table) : table;
  const cells = rows.map((row) => row.map((cell) => cell ?? null));
  return (await call("table", { format, headers, rows: cells, caption })).text;
}
