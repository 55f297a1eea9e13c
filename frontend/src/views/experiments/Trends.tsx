/** Mean costs against the sample count, a swept option, and the size. */
import type { Cell } from "@core/types";
import { group, least } from "d3-array";
import { type ReactNode, useState } from "react";
import { seriesColour } from "@/charts/colours";
import { Figure } from "@/charts/Figure";
import { type Line, LineChart, type Reading } from "@/charts/LineChart";
import { Select } from "@/controls/fields";
import { CONFIDENCE } from "@/experiments/types";
import { useCatalog } from "@/state/calls";
import { useParameter } from "@/state/urlState";
import { nameOf, optionsText, pricesOf, valueText } from "./cells";

const BARS = "Bars show 95% confidence.";
/** A cell's history keeps a reading each time its samples have grown by this factor. */
const GROWTH = 1.1;

function readingOf(cell: Cell, x: number, per = 1): Reading {
  return { x, y: (cell.mean_cost ?? 0) / per, error: (CONFIDENCE * (cell.stderr ?? 0)) / per };
}

const tableOf = (lines: Line[], x: string, y: string) => () => ({
  headers: ["Method", x, y, "95% confidence, each way"],
  rows: lines.flatMap(({ label, readings }) => readings.map((at) => [label, at.x, at.y, at.error])),
});

/** The earlier readings of every cell, by its place in the report. */
export function useHistory(cells: Cell[]): Reading[][] {
  const [seen, setSeen] = useState({ cells: [] as Cell[], history: [] as Reading[][] });
  if (seen.cells === cells) return seen.history;
  const history = cells.map((cell, index) => {
    const earlier = (seen.history[index] ?? []).filter(({ x }) => x <= cell.samples);
    const due = cell.stderr !== null && cell.samples > GROWTH * (earlier.at(-1)?.x ?? 0);
    return due ? [...earlier, readingOf(cell, cell.samples)] : earlier;
  });
  setSeen({ cells, history });
  return history;
}

export function Convergence({
  cells,
  historyOf,
}: {
  cells: Cell[];
  historyOf: (cell: Cell) => Reading[];
}): ReactNode {
  const [watched, watch] = useParameter("watch", -1);
  const cell = cells[watched] ?? least(cells, ({ mean_cost }) => mean_cost);
  if (!cell) return null;
  const earlier = historyOf(cell).filter(({ x }) => x * GROWTH <= cell.samples);
  const readings = [...earlier, readingOf(cell, cell.samples)];
  const lines = [{ label: nameOf(cell, cells), colour: seriesColour(cell.series), readings }];
  const yLabel = `Mean cost (${cell.unit})`;
  return (
    <Figure
      title="The mean settles"
      subtitle={`${BARS} Four times the samples halves them.`}
      source={[cell]}
      table={tableOf(lines, "Samples", yLabel)}
      controls={
        <Select
          label="Method to watch"
          hideLabel
          value={String(cells.indexOf(cell))}
          choices={cells.map((one, index) => ({ value: String(index), label: nameOf(one, cells) }))}
          onChange={(index) => watch(Number(index))}
        />
      }
    >
      <LineChart
        label="The running mean, with its error bars"
        lines={lines}
        xLabel="Samples"
        yLabel={yLabel}
        logarithmic
        height={230}
      />
    </Figure>
  );
}

function useMethodName(): (cell: Cell) => string {
  const { methods } = useCatalog();
  return ({ method }) => methods.find(({ id }) => id === method)?.name ?? method;
}

/** One chart for each option that is swept. An exact method that is not swept shows as a floor. */
export function Sweeps({ cells }: { cells: Cell[] }): ReactNode {
  const methodName = useMethodName();
  const swept = group(
    cells.filter(({ sweep }) => sweep),
    ({ sweep }) => Object.keys(sweep ?? {}).join(" and "),
  );
  const floor = least(
    cells.filter(({ sweep }) => !sweep),
    ({ mean_cost }) => mean_cost,
  );

  return [...swept].map(([option, members]) => {
    const textOf = ({ sweep }: Cell) =>
      Object.values(sweep ?? {})
        .map(valueText)
        .join("; ");
    const texts = [...new Set(members.map(textOf))];
    const names = texts.every((text) => Number.isFinite(Number(text))) ? undefined : texts;
    const xOf = (cell: Cell) => (names ? names.indexOf(textOf(cell)) : Number(textOf(cell)));
    const lines: Line[] = [...group(members, ({ series }) => series)].map(([series, line]) => {
      const best = least(line, ({ mean_cost }) => mean_cost) as Cell;
      const readings = line.map((cell) => readingOf(cell, xOf(cell))).sort((a, b) => a.x - b.x);
      return { label: methodName(best), colour: seriesColour(series), readings, ringed: xOf(best) };
    });
    if (floor) {
      const ends = [Math.min, Math.max].map((end) => readingOf(floor, end(...members.map(xOf))));
      lines.push({
        label: floor.label,
        colour: seriesColour(floor.series),
        readings: ends,
        dashed: true,
      });
    }
    const xLabel = option.replaceAll("_", " ");
    const yLabel = `Mean cost (${members[0]?.unit})`;
    return (
      <Figure
        key={option}
        title={`Cost by ${xLabel}`}
        subtitle={`${BARS} A ring marks the cheapest.`}
        source={floor ? [...members, floor] : members}
        table={tableOf(lines, xLabel, yLabel)}
      >
        <LineChart label={`Mean cost by ${xLabel}`} {...{ lines, names, xLabel, yLabel }} />
      </Figure>
    );
  });
}

/** For cells at the same prices; nothing unless they come in several sizes. */
export function Sizes({ cells }: { cells: Cell[] }): ReactNode {
  const methodName = useMethodName();
  const sizes = new Set(cells.map(({ bits }) => bits));
  if (sizes.size < 2) return null;
  const grouped = group(cells, (cell) => `${cell.series} ${optionsText(cell.sweep)}`);
  const lines = [...grouped.values()].map((line): Line => {
    const first = line[0] as Cell;
    const constant = line.every(({ label }) => label === first.label);
    return {
      label: constant ? nameOf(first, cells) : `${methodName(first)} ${optionsText(first.sweep)}`,
      colour: seriesColour(first.series),
      readings: line.map((cell) => readingOf(cell, cell.bits, cell.bits)).sort((a, b) => a.x - b.x),
    };
  });
  const yLabel = `Mean cost for each bit (${cells[0]?.unit})`;
  return (
    <Figure
      title={`Cost by size in ${pricesOf(cells[0] as Cell)}`}
      subtitle={BARS}
      source={cells}
      table={tableOf(lines, "Bits", yLabel)}
    >
      <LineChart
        label="Mean cost for each bit, by size"
        lines={lines}
        xLabel="Size (bits)"
        logarithmic={Math.max(...sizes) > 10 * Math.min(...sizes)}
        yLabel={yLabel}
      />
    </Figure>
  );
}
