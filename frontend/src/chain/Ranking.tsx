import "./chain.css";
import type { Result } from "@core/types";
import { max, min } from "d3-array";
import type { ReactNode } from "react";
import { Figure, type FigureProps } from "@/charts/Figure";
import { familyLegend } from "@/charts/Legend";
import { tooltip } from "@/charts/tooltip";
import { useRovingFocus } from "@/charts/useRovingFocus";
import { formatCost, formatPercent, formatSignedPercent } from "@/text/format";
import { CostBar, CostTip, classOf, sharesOf } from "./CostBar";

interface Props extends Partial<Omit<FigureProps, "children">> {
  /** In the order in which to show them. */
  results: Result[];
  selected?: Result;
  onSelect?: (result: Result) => void;
  /** The last column: each row's surcharge over the cheapest, or the cheapest's saving on it. */
  percentage?: "extra" | "saving";
  /** Stands under the rows. */
  children?: ReactNode;
}

/** Methods as stacked bars of cost, each with its excess over the cheapest. */
export function Ranking(props: Props): ReactNode {
  const { results, selected, onSelect, percentage = "extra", children, ...frame } = props;
  const cheapest = min(results, ({ cost }) => cost?.total) ?? 0;
  const dearest = max(results, ({ cost }) => cost?.total) ?? 0;
  const unit = results[0]?.unit ?? "M";
  const Row = onSelect ? "button" : "div";
  const { gridProps, getCellProps } = useRovingFocus([
    Math.max(0, results.indexOf(selected as Result)),
    0,
  ]);

  const formatDifference = (total: number) =>
    percentage === "extra"
      ? formatSignedPercent(total / cheapest - 1)
      : formatPercent(1 - cheapest / total);

  const table = () => ({
    headers: [
      "Method",
      "Class",
      "Proved optimal",
      "Terms",
      `Cost (${unit})`,
      `Of which table (${unit})`,
      `Over its class's optimum (${unit})`,
    ],
    rows: results.map(({ label, class: kind, optimal, evaluation, terms, cost, gap }) => [
      label,
      kind,
      optimal ? "yes" : "no",
      evaluation === "program" ? null : terms.length,
      cost?.total,
      cost?.table,
      optimal ? 0 : gap,
    ]),
  });

  return (
    <Figure
      title="Every method under one price list"
      legend={familyLegend(results.flatMap(sharesOf).map(({ family }) => family))}
      source={results}
      table={table}
      {...frame}
    >
      <div className="ranking" data-percentage={percentage}>
        <div className="rank-head" aria-hidden>
          <span>Cost ({unit})</span>
          <span>{percentage === "extra" ? "Extra" : "Cheapest saves"}</span>
        </div>
        <ol aria-label="Methods by cost" {...gridProps}>
          {results.map((result, index) => {
            const total = result.cost?.total;
            const tip = tooltip(() => <CostTip result={result} />);
            return (
              <li key={index}>
                <Row
                  className="rank"
                  {...tip}
                  {...(onSelect && {
                    ...getCellProps([index, 0]),
                    type: "button",
                    "aria-pressed": result === selected,
                    onClick: () => onSelect(result),
                  })}
                >
                  <span className="rank-label">
                    {result.label}
                    {result.optimal && <small>optimal for {classOf(result)}</small>}
                  </span>
                  <CostBar result={result} scale={dearest} />
                  <span className="number rank-cost">
                    {total === undefined ? "no price" : formatCost(total, "")}
                  </span>
                  <span className="number note">
                    {total !== undefined && total > cheapest && cheapest > 0
                      ? formatDifference(total)
                      : ""}
                  </span>
                </Row>
              </li>
            );
          })}
        </ol>
      </div>
      {children}
    </Figure>
  );
}
