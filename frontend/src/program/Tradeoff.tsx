import type { Result } from "@core/types";
import type { ReactNode } from "react";
import { Figure } from "@/charts/Figure";
import { formatCost } from "@/text/format";
import { CostChart, SCALE_REMARK } from "./CostChart";

interface Props {
  /** A result of `best`. */
  result: Result;
  onSelect?: (temporaryCount: number) => void;
}

/** The least cost that `best` found for each number of temporaries. */
export function Tradeoff({ result, onSelect }: Props): ReactNode {
  const { unit, details: { tradeoff = [], temporaries } = {} } = result;
  const [first, last] = [tradeoff[0], tradeoff.at(-1)];
  if (!first || !last) return null;
  return (
    <Figure
      title="Cost against temporaries"
      subtitle="The cheapest chain found within each limit. The ring marks the result."
      hint={onSelect && "Choose a point to set the limit."}
      caption={SCALE_REMARK}
      source={[result]}
      table={() => ({
        caption: "",
        headers: ["Temporaries", `Cost (${unit})`],
        rows: tradeoff.map((point) => [point.temporaries, point.cost]),
      })}
    >
      <CostChart
        label={tradeoff
          .map((point) => `${formatCost(point.cost, unit)} with ${point.temporaries}`)
          .join(", ")}
        points={tradeoff.map((point) => ({ x: point.temporaries, cost: point.cost }))}
        unit={unit}
        xLabel="Temporaries"
        xDomain={[first.temporaries, last.temporaries + 1]}
        xEnd={last.temporaries + 1}
        selectedX={temporaries}
        onSelect={onSelect}
      />
    </Figure>
  );
}
