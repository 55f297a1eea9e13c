import type { Result } from "@core/types";
import { rollup, sum } from "d3-array";
import type { ReactNode } from "react";
import {
  FAMILIES,
  type Family,
  familyColour,
  familyName,
  familyOf,
  getPart,
} from "@/charts/colours";
import { Swatch } from "@/charts/Legend";
import { formatCost, formatCount, formatField, formatPercent, plural } from "@/text/format";

interface Share {
  family: Family;
  count: number;
  cost: number;
}

/** A chain's cost by kind of operation, in the order of the legend. */
export function sharesOf({ breakdown, evaluation }: Result): Share[] {
  const shares = rollup(
    breakdown ?? [],
    (items) => ({ count: sum(items, (item) => item.count), cost: sum(items, (item) => item.cost) }),
    (item) => familyOf(item.operation, getPart(item, evaluation)),
  );
  return FAMILIES.flatMap((family) => {
    const share = shares.get(family);
    return share ? { family, ...share } : [];
  });
}

/** A stacked bar whose full width stands for the cost `scale`. */
export function CostBar({ result, scale }: { result: Result; scale: number }): ReactNode {
  return (
    <span className="cost-bar">
      {sharesOf(result).map(({ family, cost }) => (
        <span
          key={family}
          style={{ width: `${(100 * cost) / (scale || 1)}%`, background: familyColour(family) }}
        />
      ))}
    </span>
  );
}

/** An optimum holds for one set of digits, not for every table of that size, so they are named. */
export function classOf({ class: kind, digits }: Result): string {
  if (digits.length < 2) return kind;
  const named = digits.length > 5 ? `its ${digits.length} digits` : `digits ${digits.join(", ")}`;
  return `${kind.split(";")[0]}; ${named}`;
}

/** How a result stands against the optimum of its own class, where that is known. */
export function standing(result: Result): string {
  const { optimal, gap, cost, unit } = result;
  const kind = classOf(result);
  if (optimal || gap === 0) return `${optimal ? "Proved" : "Equals the"} cheapest for ${kind}`;
  if (result.evaluation === "program") return "Not proved cheapest";
  if (gap === undefined || !cost) return `In the class of ${kind}`;
  const share = formatPercent(gap / (cost.total - gap || 1));
  return `Costs ${formatCost(gap, unit)} (${share}) more than the optimum for ${kind}`;
}

export function CostTip({ result }: { result: Result }): ReactNode {
  return (
    <>
      <b>{result.label}</b>
      <p className="note">{standing(result)}</p>
      <table className="cost-tip">
        <tbody>
          {sharesOf(result).map(({ family, count, cost }) => (
            <tr key={family}>
              <td>
                <Swatch colour={familyColour(family)} />
                {family === "table"
                  ? plural(result.table.points, "stored point")
                  : `${formatCount(count)} × ${familyName(family)}`}
              </td>
              <td className="number">{formatCost(cost, result.unit)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {result.field && result.unit === "M" && <p className="note">{formatField(result.field)}</p>}
    </>
  );
}
