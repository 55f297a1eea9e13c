import type { Improvement, Result } from "@core/types";
import type { ReactNode } from "react";
import { Figure } from "@/charts/Figure";
import { formatCost } from "@/text/format";
import { CostChart, SCALE_REMARK } from "./CostChart";

interface Props {
  /** The search's result; until that arrives, any result for the same query. */
  source: Result;
  /** The progress reports of a search that has not finished. */
  pendingReports?: Improvement[];
}

/** The least cost that `best` had found at each point of its search. */
export function SearchHistory({ source, pendingReports }: Props): ReactNode {
  const { unit } = source;
  const isFinished = pendingReports === undefined;
  const reports = pendingReports ?? source.details?.history ?? [];
  const improvements = reports.filter(({ cost }, index) => cost !== reports[index - 1]?.cost);
  const last = reports.at(-1);
  const summary = last
    ? `${isFinished ? "The search ended at" : "So far"} ${formatCost(last.cost, unit)}.`
    : "No chain yet.";
  return (
    <Figure
      title="The cost as the search runs"
      subtitle={`${summary} It starts from the cheapest of the other methods.`}
      caption={SCALE_REMARK}
      source={[source]}
      table={() => ({
        caption: "",
        headers: ["Fraction of the search", `Cost (${unit})`],
        rows: improvements.map(({ progress, cost }) => [progress, cost]),
      })}
    >
      <CostChart
        label={summary}
        points={improvements.map(({ progress, cost }) => ({ x: 100 * progress, cost }))}
        unit={unit}
        xLabel="Search done"
        xDomain={[0, 100]}
        xEnd={100 * (isFinished ? 1 : (last?.progress ?? 0))}
        formatX={(percentage) => `${Math.round(percentage)}%`}
      />
    </Figure>
  );
}
