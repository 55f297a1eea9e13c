import "./chain.css";
import type { Result, Step } from "@core/types";
import { scaleLinear } from "d3-scale";
import { type ReactNode, useMemo, useState } from "react";
import { Axis } from "@/charts/Axis";
import { Chart } from "@/charts/Chart";
import { familyColour, familyOf, getPart } from "@/charts/colours";
import { Figure } from "@/charts/Figure";
import { familyLegend, Swatch } from "@/charts/Legend";
import { CopyButton } from "@/controls/CopyButton";
import { Player } from "@/controls/Player";
import { Empty } from "@/controls/states";
import { useCatalog } from "@/state/calls";
import { abbreviate, formatCost } from "@/text/format";
import { useLitTerm } from "./highlight";
import { multiplesText } from "./notation";
import { formatAssignment, formatCall } from "./steps";
import { TAPE_HEIGHT, Tape } from "./Tape";

const ROWS = 5;

interface Props {
  /** Asked for with `steps: true`. */
  result: Result;
  /** How many steps are done. Without these the figure keeps count itself. */
  position?: number;
  onPosition?: (position: number) => void;
}

/** Runs the chain one point operation at a time, with the multiple reached and the cost so far. */
export function StepThrough({ result, ...props }: Props): ReactNode {
  const { operations } = useCatalog();
  const [lit, light] = useLitTerm();
  const [ownPosition, setOwnPosition] = useState(0);
  const { unit } = result;
  const steps = useMemo(
    () => (result.steps ?? []).map((step) => ({ ...step, part: getPart(step, result.evaluation) })),
    [result],
  );
  if (steps.length === 0) {
    return (
      <Empty title="No steps to take">
        {result.cost ? "This multiple needs no point operation." : "A plain sum has no price."}
      </Empty>
    );
  }

  const position = Math.max(0, Math.min(steps.length, Math.floor(props.position ?? ownPosition)));
  const total = steps.at(-1)?.cost ?? 0;
  const spent = steps[position - 1]?.cost ?? 0;
  const firstRow = Math.max(0, Math.min(position - 3, steps.length - ROWS));
  const meaning = ({ operation }: Step) => operations.find(({ id }) => id === operation)?.meaning;
  const valued = steps.some(({ values }) => values);
  const litStart = steps.findIndex(({ term }) => lit !== null && term === lit);
  const litEnd = steps.findLast(({ term }) => term === lit);

  function move(next: number): void {
    (props.onPosition ?? setOwnPosition)(next);
    light(steps[next - 1]?.term ?? null);
  }

  return (
    <Figure
      title="One operation at a time"
      subtitle="Each operation takes as much of the band as it costs."
      hint="Press play, or step with the arrows."
      controls={
        props.onPosition && (
          <CopyButton label="Copy steps" text={() => steps.map(formatCall).join("\n")}>
            Copy steps
          </CopyButton>
        )
      }
      source={[result]}
      legend={familyLegend([...new Set(steps.map((step) => familyOf(step.operation, step.part)))])}
      table={() => ({
        headers: ["Step", "Operation", "Computes", "Multiple", `Cost so far (${unit})`],
        rows: steps.map((step, index) => [
          index + 1,
          step.operation,
          formatAssignment(step, index),
          step.values && multiplesText(step.values),
          step.cost,
        ]),
      })}
    >
      <Chart
        label={`${formatCost(spent, unit)} of ${formatCost(total, unit)} spent`}
        height={TAPE_HEIGHT + 50}
        margin={{ top: 6, left: 4, right: 12, bottom: 40 }}
      >
        {(area) => {
          const x = scaleLinear([0, total || 1], [0, area.width]);
          const litLeft = x(steps[litStart - 1]?.cost ?? 0);
          return (
            <>
              {litStart >= 0 && litEnd && (
                <rect
                  className="lit-mark"
                  x={litLeft - 2}
                  y={-6}
                  width={x(litEnd.cost) - litLeft + 4}
                  height={TAPE_HEIGHT + 10}
                />
              )}
              <Tape steps={steps} scale={x(1)} />
              {position > 0 && (
                <rect
                  x={x(spent)}
                  width={area.width - x(spent)}
                  height={TAPE_HEIGHT}
                  fill="var(--paper)"
                  opacity={0.6}
                />
              )}
              <path d={`M${x(spent)},-5V${area.height}`} stroke="var(--ink)" strokeWidth={1.5} />
              <Axis side="bottom" scale={x} area={area} label={`Cost so far (${unit})`} />
            </>
          );
        }}
      </Chart>
      <Player label="Step" position={position} length={steps.length} onChange={move} />
      <table className="table steps">
        <thead>
          <tr>
            <th scope="col">Operation</th>
            {valued && <th scope="col">Point reached</th>}
            <th scope="col" className="numeric">
              Cost so far
            </th>
          </tr>
        </thead>
        <tbody>
          {steps.slice(firstRow, firstRow + ROWS).map((step, row) => {
            const index = firstRow + row;
            const done = index < position;
            return (
              <tr
                key={row}
                title={meaning(step)}
                aria-current={index === position - 1 && "step"}
                data-done={done}
              >
                <td>
                  <Swatch colour={familyColour(familyOf(step.operation, step.part))} />
                  <span className="mono">{formatAssignment(step, index)}</span>
                </td>
                {valued && (
                  <td className="mono">
                    {step.values
                      ? multiplesText(step.values, (digits) => abbreviate(digits, 21))
                      : ""}
                  </td>
                )}
                <td className="numeric">{formatCost(step.cost, unit)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Figure>
  );
}
