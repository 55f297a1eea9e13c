import type { Result } from "@core/types";
import { range } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { Axis } from "@/charts/Axis";
import type { Area } from "@/charts/Chart";
import { seriesColour } from "@/charts/colours";
import { tooltip } from "@/charts/tooltip";
import { useRovingFocus } from "@/charts/useRovingFocus";
import { formatCost, formatSignedPercent } from "@/text/format";

/** The map's columns: the price of an inversion, in M. */
export const INVERSIONS = [1, 2, 3, 5, 8, 12, 20, 30, 50, 100, 200];

export const LETTER_WIDTH = 6.2;

export interface Cell {
  row: number;
  column: number;
  /** Cheapest first. */
  results: Result[];
  winner: string;
}

export const nameOf = (result?: Result): string =>
  result ? result.label + (result.table.mode === "affine" ? ", affine table" : "") : "none";

export const tint = (index: number): string =>
  `color-mix(in srgb, ${seriesColour(1 + ((index + 1) % 7))} ${index < 7 ? 32 : 14}%, var(--paper))`;

function CellTip({ results: [first, second] }: Cell): ReactNode {
  if (!first?.cost) return "No method fits";
  return (
    <>
      <b>{nameOf(first)}</b>: {formatCost(first.cost.total, first.unit)}
      {second?.cost && first.cost.total > 0 && (
        <p className="note">
          Next: {nameOf(second)}, {formatSignedPercent(second.cost.total / first.cost.total - 1)}
        </p>
      )}
    </>
  );
}

interface GridProps {
  cells: Cell[];
  winners: string[];
  rows: { label: string }[];
  here: { row: number; column: number };
  area: Area;
  onChoose: (cell: Cell) => void;
}

export function WinnerGrid({ cells, winners, rows, here, area, onChoose }: GridProps): ReactNode {
  const x = scaleLinear([-0.5, INVERSIONS.length - 0.5], [0, area.width]);
  const y = scaleLinear([-0.5, rows.length - 0.5], [area.height, 0]);
  const box = (row: number, column: number, columns = 1) => ({
    x: x(column - 0.5) + 1,
    y: y(row + 0.5) + 1,
    width: x(columns) - x(0) - 2,
    height: y(0) - y(1) - 2,
  });

  // Rows count from the bottom, and the arrow keys from the top.
  const { gridProps, getCellProps } = useRovingFocus([-here.row, here.column]);

  // Neighbours in a row that share a winner make one labelled stretch.
  const stretches: (Cell & { columns: number })[] = [];
  for (const cell of cells) {
    const last = stretches.at(-1);
    if (last?.row === cell.row && last.winner === cell.winner) last.columns++;
    else stretches.push({ ...cell, columns: 1 });
  }

  return (
    <>
      {stretches.map(({ row, column, columns, winner }) => {
        const frame = box(row, column, columns);
        const number = winners.indexOf(winner) + 1;
        const fits = (winner.length + 3) * LETTER_WIDTH < frame.width - 12;
        return (
          <g key={`${row} ${column}`}>
            <rect {...frame} fill={tint(number - 1)} />
            <text x={frame.x + 8} y={y(row)} dy="0.33em">
              <tspan fontWeight={700}>{number}</tspan>
              {fits && <tspan dx={6}>{winner}</tspan>}
            </text>
          </g>
        );
      })}
      <rect {...box(here.row, here.column)} fill="none" stroke="var(--ink)" strokeWidth={2} />
      <g {...gridProps}>
        {cells.map((cell) => (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
          <rect
            key={`${cell.row} ${cell.column}`}
            className="map-cell"
            role="button"
            aria-label={`${rows[cell.row]?.label}, I/M ${INVERSIONS[cell.column]}: ${cell.winner}`}
            {...box(cell.row, cell.column)}
            {...tooltip(() => <CellTip {...cell} />)}
            {...getCellProps([-cell.row, cell.column])}
            onClick={() => onChoose(cell)}
            onKeyDown={(event) => {
              if (event.key !== "Enter" && event.key !== " ") return;
              event.preventDefault();
              onChoose(cell);
            }}
          />
        ))}
      </g>
      <Axis
        side="left"
        scale={y}
        area={area}
        ticks={range(rows.length)}
        format={(row) => rows[row]?.label ?? ""}
      />
      <Axis
        side="bottom"
        scale={x}
        area={area}
        label="Inversion, I/M"
        ticks={range(INVERSIONS.length)}
        format={(column) => String(INVERSIONS[column])}
      />
    </>
  );
}
