import type { ReactNode } from "react";
import { formatNumber } from "@/text/format";
import { Figure, type FigureProps } from "./Figure";
import type { Cell } from "./tableFile";

export interface Column<Row> {
  header: string;
  /** What is exported, and shown unless there is a `cell`. Numbers are set flush right. */
  value: (row: Row) => Cell;
  cell?: (row: Row) => ReactNode;
}

interface Props<Row> extends Omit<FigureProps, "children" | "table"> {
  columns: Column<Row>[];
  rows: Row[];
}

/** Lets wide content scroll sideways, by keyboard too. */
export function Scroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <section className="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

/** A table in a figure's frame, with CSV and LaTeX export. */
export function DataTable<Row>({ columns, rows, ...frame }: Props<Row>): ReactNode {
  const alignment = columns.map(({ value }) =>
    rows.some((row) => typeof value(row) === "number") ? "numeric" : undefined,
  );
  const plain = (cell: Cell) => (typeof cell === "number" ? formatNumber(cell) : cell);
  const table = () => ({
    headers: columns.map(({ header }) => header),
    rows: rows.map((row) => columns.map(({ value }) => value(row))),
  });
  return (
    <Figure picture={false} {...frame} table={table}>
      <Scroller label={`Table: ${frame.title}`}>
        <table className="table">
          <thead>
            <tr>
              {columns.map(({ header }, column) => (
                <th key={column} scope="col" className={alignment[column]}>
                  {header}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {columns.map(({ value, cell }, column) => (
                  <td key={column} className={alignment[column]}>
                    {cell ? cell(row) : plain(value(row))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </Figure>
  );
}
