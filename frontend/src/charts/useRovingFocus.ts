import { least } from "d3-array";
import { type DOMAttributes, type KeyboardEvent, useState } from "react";

export type GridIndex = [row: number, column: number];

const DIRECTIONS: Record<string, GridIndex> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const parseIndex = (cell: Element) => cell.getAttribute("data-cell")?.split(",").map(Number) ?? [];

/** Focuses the nearest cell in the direction of an arrow key; gaps in the grid are skipped. */
function moveFocus(event: KeyboardEvent): void {
  const [rowStep, columnStep] = DIRECTIONS[event.key] ?? [];
  const [row, column = 0] = parseIndex(event.target as Element);
  if (rowStep === undefined || row === undefined || event.altKey || event.metaKey) return;
  const candidates = [...event.currentTarget.querySelectorAll<HTMLElement>("[data-cell]")].flatMap(
    (cell) => {
      const [otherRow = 0, otherColumn = 0] = parseIndex(cell);
      const [down, right] = [otherRow - row, otherColumn - column];
      const isAhead = Math.sign(down) === rowStep && Math.sign(right) === columnStep;
      return isAhead ? { cell, distance: Math.abs(down + right) } : [];
    },
  );
  event.preventDefault();
  least(candidates, ({ distance }) => distance)?.cell.focus();
}

/** Makes a grid one tab stop, entered at `entry`, with arrow keys between its cells. Spread
 * `gridProps` on an element around the cells, and `getCellProps(index)` on each cell. */
export function useRovingFocus(entry: GridIndex) {
  const [focused, setFocused] = useState<string>();
  const gridProps: DOMAttributes<Element> = {
    onKeyDown: moveFocus,
    onFocus: ({ target }) => setFocused(String(parseIndex(target))),
    onBlur: () => setFocused(undefined),
  };
  const getCellProps = (index: GridIndex) => ({
    "data-cell": String(index),
    tabIndex: String(index) === (focused ?? String(entry)) ? 0 : -1,
  });
  return { gridProps, getCellProps };
}
