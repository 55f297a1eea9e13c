import type { Catalog, Pricing, Query } from "@core/types";
import { max, minIndex } from "d3-array";
import { type ReactNode, useRef } from "react";

import { Chart } from "@/charts/Chart";
import { Figure } from "@/charts/Figure";
import { Segmented } from "@/controls/Segmented";
import { Answer } from "@/controls/states";
import { getWeights, modelOf } from "@/query/pricing";
import { useCallList, useCatalog } from "@/state/calls";
import { setSharedQuery } from "@/state/query";
import { useParameter } from "@/state/urlState";
import { useDebouncedValue } from "@/state/useDebouncedValue";
import { plural } from "@/text/format";
import { type Contest, within } from "./contenders";
import { type Cell, INVERSIONS, LETTER_WIDTH, nameOf, tint, WinnerGrid } from "./WinnerGrid";

const ROW_HEIGHT = 32;
const SQUARINGS = [0, 0.2, 0.4, 0.6, 0.8, 1];
const POINTS = [0, 1, 2, 3, 5, 7, 15];
const AXES = { model: "Coordinates", points: "Stored points", S: "S/M" };

/** What a row of the map changes. */
interface Row extends Pricing {
  label: string;
  points?: number;
}

interface Props {
  contest: Contest;
  models: NonNullable<Query["model"]>[];
  points: number;
}

const nearest = (values: number[], value = 0): number =>
  minIndex(values, (entry) => Math.abs(entry - value));

type MapAxis = keyof typeof AXES;

/** The map's rows from the bottom up. */
function listRows(axis: MapAxis, models: Props["models"]): Row[] {
  if (axis === "points") return POINTS.map((points) => ({ label: String(points), points }));
  if (axis === "S") return SQUARINGS.map((S) => ({ label: String(S), weights: { S } }));
  return models
    .map((model, index) => ({
      label: typeof model === "string" ? model : `your own${index ? ` ${index + 1}` : ""}`,
      model,
    }))
    .reverse();
}

/** The cell nearest to the reader's settings. */
function findCurrentCell(catalog: Catalog, axis: MapAxis, rows: Row[], { contest, points }: Props) {
  const weights = getWeights(catalog, contest);
  const model = JSON.stringify(modelOf(catalog, contest));
  const rowByAxis = {
    points: nearest(POINTS, points),
    S: nearest(SQUARINGS, weights?.S),
    model: Math.max(
      0,
      rows.findIndex((row) => JSON.stringify(row.model) === model),
    ),
  };
  return { row: rowByAxis[axis], column: nearest(INVERSIONS, weights?.I) };
}

/** The cheapest method as the price of an inversion and one other setting vary. */
export function WinnerMap(props: Props): ReactNode {
  const { contest, models, points } = props;
  const catalog = useCatalog();
  const [parameter, setAxis] = useParameter<string>("map", "model");
  const chosenAxis: MapAxis = parameter === "S" || parameter === "points" ? parameter : "model";
  const chosenRows = listRows(chosenAxis, models);
  const pricingAt = (row: Row | undefined, I: number | undefined) => ({
    model: row?.model ?? contest.model,
    weights: { ...contest.weights, ...row?.weights, I: I ?? 0 },
  });

  // A cap on stored points only filters the results, so its rows share their requests.
  const requests = chosenRows
    .slice(0, chosenAxis === "points" ? 1 : undefined)
    .flatMap((row) => INVERSIONS.map((I) => ({ ...contest, ...pricingAt(row, I) })));
  const debounced = useDebouncedValue({ axis: chosenAxis, rows: chosenRows, requests });
  const state = useCallList("compare", debounced.requests, { slow: true });

  // The previous map keeps its own axis and rows until the next one is complete.
  const drawn = useRef(debounced);
  if (!state.stale) drawn.current = debounced;
  const { axis, rows } = drawn.current;
  const responses = state.data?.map(({ answer }) => answer) ?? [];
  const cells: Cell[] = (responses.length > 0 ? rows : []).flatMap((setting, row) =>
    INVERSIONS.map((_, column) => {
      const response = responses[(row * INVERSIONS.length + column) % responses.length];
      const results = within(response?.results ?? [], setting.points ?? points);
      return { row, column, results, winner: nameOf(results[0]) };
    }),
  );
  const winners = [...new Set(cells.map(({ winner }) => winner).reverse())];
  const here = findCurrentCell(catalog, axis, rows, props);
  const labelWidth = 14 + LETTER_WIDTH * (max(rows, ({ label }) => label.length) ?? 0);

  function choose({ row, column }: Cell): void {
    const cap = rows[row]?.points;
    const parameters = { cell: undefined, ...(cap !== undefined && { points: cap }) };
    setSharedQuery(pricingAt(rows[row], INVERSIONS[column]), { parameters });
  }

  return (
    <Figure
      title={`The cheapest method, by ${axis === "S" ? "S/M" : AXES[axis].toLowerCase()} and I/M`}
      subtitle="The frame marks the cell nearest to your settings."
      hint="Choose a cell to move them there."
      caption={`${axis === "points" ? "" : `Methods with at most ${plural(points, "stored point")}. `}A cheap inversion pays for an affine table, whose additions cost less.`}
      source={responses}
      legend={winners.map((name, index) => ({
        label: `${index + 1}. ${name}`,
        colour: tint(index),
      }))}
      controls={
        <Segmented
          label="Rows of the map"
          hideLabel
          value={chosenAxis}
          onChange={setAxis}
          choices={Object.entries(AXES).map(([value, label]) => ({ value, label }))}
        />
      }
      table={() => ({
        headers: [AXES[axis], "I/M", "Cheapest method", "Cost", "Unit"],
        rows: cells.map(({ row, column, winner, results }) => [
          rows[row]?.label,
          INVERSIONS[column],
          winner,
          results[0]?.cost?.total,
          results[0]?.unit,
        ]),
      })}
    >
      <Answer of={state} loading="Mapping the winners">
        {() => (
          <Chart
            label={`Winners: ${winners.join("; ")}`}
            interactive
            height={rows.length * ROW_HEIGHT + 46}
            margin={{ top: 4, left: labelWidth, right: 0 }}
          >
            {(area) => <WinnerGrid {...{ cells, winners, rows, here, area }} onChoose={choose} />}
          </Chart>
        )}
      </Answer>
    </Figure>
  );
}
