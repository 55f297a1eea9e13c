import type { BuiltInModel } from "@core/types";
import "./chain.css";
import type { Result } from "@core/types";
import { group, mean, min, sort } from "d3-array";
import type { ReactNode } from "react";
import { Scroller } from "@/charts/DataTable";
import { Figure, type FigureProps } from "@/charts/Figure";
import { tooltip } from "@/charts/tooltip";
import { type GridIndex, useRovingFocus } from "@/charts/useRovingFocus";
import { formatCost } from "@/text/format";
import { CostTip } from "./CostBar";

/** One coordinate system's comparison. */
export interface ModelResults {
  model: Pick<BuiltInModel, "id" | "name">;
  results: Result[];
}

interface Props extends Partial<Omit<FigureProps, "children">> {
  rows: ModelResults[];
  /** What makes results in different systems the same method; by default their label. */
  nameOf?: (result: Result) => string;
  selected?: Result;
  onSelect?: (result: Result, model: string) => void;
}

/** Each shade holds the costs up to this far above the system's cheapest. */
const SHADES = [
  { upTo: 0, label: "cheapest", strength: 52 },
  { upTo: 0.02, label: "within 2%", strength: 30 },
  { upTo: 0.05, label: "within 5%", strength: 17 },
  { upTo: 0.1, label: "within 10%", strength: 7 },
];

const shadeColour = (strength: number): string =>
  `color-mix(in srgb, var(--series-2) ${strength}%, var(--paper))`;

/** Methods against coordinate systems, shaded by how near each comes to its column's winner. */
export function CostMatrix(props: Props): ReactNode {
  const {
    rows: columns,
    nameOf = (result) => result.label,
    selected,
    onSelect,
    caption,
    ...frame
  } = props;
  const cells = columns.flatMap(({ model, results }) => {
    const cheapest = min(results, ({ cost }) => cost?.total) ?? 0;
    return results.flatMap((result) => {
      const total = result.cost?.total;
      if (total === undefined) return [];
      return { model: model.id, result, total, excess: (total - cheapest) / (cheapest || 1) };
    });
  });
  const methods = sort(
    group(cells, ({ result }) => nameOf(result)),
    ([, found]) => mean(found, ({ excess }) => excess),
  ).map(([name, found]) => ({
    name,
    cells: columns.map(({ model }) => found.find((cell) => cell.model === model.id)),
  }));
  const Cell = onSelect ? "button" : "span";
  const indices = methods.flatMap(({ cells }, row) =>
    cells.flatMap((cell, column) =>
      cell ? { result: cell.result, index: [row, column] as GridIndex } : [],
    ),
  );
  const entry = indices.find(({ result }) => result === selected) ?? indices[0];
  const { gridProps, getCellProps } = useRovingFocus(entry?.index ?? [0, 0]);
  const hasGaps = methods.some(({ cells }) => cells.includes(undefined));
  const getHeader = ({ model, results: [first] }: ModelResults) =>
    model.name + (first && first.unit !== "M" ? ` (${first.unit})` : "");

  return (
    <Figure
      title="Each method in each coordinate system"
      caption={
        (caption || hasGaps) && (
          <>
            {caption}{" "}
            {hasGaps &&
              "Where a cost is missing, the method has no price or stores too many points."}
          </>
        )
      }
      source={cells.map(({ result }) => result)}
      legend={SHADES.map(({ label, strength }) => ({ label, colour: shadeColour(strength) }))}
      table={() => ({
        headers: ["Method", ...columns.map(getHeader)],
        rows: methods.map(({ name, cells }) => [name, ...cells.map((cell) => cell?.total)]),
      })}
      {...frame}
    >
      <Scroller label="Costs by method and coordinate system">
        <table className="table matrix">
          <thead>
            <tr>
              <th scope="col">Method</th>
              {columns.map((column) => (
                <th key={column.model.id} scope="col" className="numeric">
                  {getHeader(column).replace(" = ", "\u00a0=\u00a0")}
                </th>
              ))}
            </tr>
          </thead>
          <tbody {...gridProps}>
            {methods.map(({ name, cells }, row) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {cells.map((cell, column) => {
                  const shade = cell && SHADES.find(({ upTo }) => cell.excess <= upTo);
                  return (
                    <td
                      key={column}
                      className="numeric"
                      style={{ background: shade && shadeColour(shade.strength) }}
                    >
                      {cell ? (
                        <Cell
                          data-winner={cell.excess === 0}
                          {...tooltip(() => <CostTip result={cell.result} />)}
                          {...(onSelect && {
                            ...getCellProps([row, column]),
                            type: "button",
                            "aria-pressed": cell.result === selected,
                            onClick: () => onSelect(cell.result, cell.model),
                          })}
                        >
                          {formatCost(cell.total, "")}
                        </Cell>
                      ) : (
                        <span className="note">–</span>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </Figure>
  );
}
