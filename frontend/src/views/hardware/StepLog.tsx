import type { CurveStep, UnitRun } from "@core/types";
import "./hardware.css";
import { group, rollups } from "d3-array";
import { type ReactNode, useMemo } from "react";
import { operationColour } from "@/charts/colours";
import { Figure } from "@/charts/Figure";
import { Swatch } from "@/charts/Legend";
import { abbreviate } from "@/text/format";
import { getSource, orderName, stepTitle } from "./unit";

const ROWS = 9;

function Orders({ orders }: { orders: CurveStep[] }): ReactNode {
  const counts = rollups(
    orders,
    (same) => same.length,
    (order) => order.operation,
  );
  return counts.map(([operation, count]) => (
    <span key={operation} className="unit-order">
      <Swatch colour={operationColour(operation)} />
      {orderName(operation)}
      {count > 1 && ` ×${count}`}
    </span>
  ));
}

interface Props {
  run: UnitRun;
  current: number;
  onChoose: (index: number) => void;
}

/** The recoder's steps around the current one, with what each sends to the curve unit. */
export function StepLog({ run, current, onChoose }: Props): ReactNode {
  const orders = useMemo(() => group(run.curve, (order) => order.step), [run]);
  const first = Math.max(0, Math.min(current - 4, run.steps.length - ROWS));
  return (
    <Figure
      source={getSource(run)}
      title="What the recoder does, and what it orders"
      hint="Choose a step to see its words."
      subtitle="The first addition is only a copy, as the sum is still empty."
    >
      <table className="table unit-log">
        <thead>
          <tr>
            <th scope="col">Step</th>
            <th scope="col" className="numeric">
              Register afterwards
            </th>
            <th scope="col">Orders</th>
          </tr>
        </thead>
        <tbody>
          {run.steps.slice(first, first + ROWS).map((step, row) => (
            <tr key={first + row} aria-current={first + row === current && "step"}>
              <td>
                <button type="button" className="link" onClick={() => onChoose(first + row)}>
                  {stepTitle(step)}
                </button>
              </td>
              <td className="numeric">{abbreviate(step.value ?? "", 13)}</td>
              <td>
                <Orders orders={orders.get(first + row) ?? []} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Figure>
  );
}
