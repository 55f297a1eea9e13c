import type { UnitRun } from "@core/types";
import "./hardware.css";
import type { ReactNode } from "react";
import { Button } from "@/controls/Button";
import { NumberField } from "@/controls/fields";
import { errorAt } from "@/controls/states";
import { Section } from "@/shell/Article";

const LABELS: Record<string, string> = {
  product_cycles: "Field multiplication",
  select_cycles: "Selection",
  adjust_cycles: "Subtracting the digit",
  shift_cycles: "Shift",
  shift_bits: "Widest shift",
  queue: "Queue",
};

interface Props {
  run: UnitRun;
  given: Record<string, number>;
  error: Error | null;
  onChange: (given: Record<string, number>) => void;
}

export function Assumptions({ run, given, error, onChange }: Props): ReactNode {
  return (
    <Section
      title="What the slides leave open"
      lede={`They time two circuits: here a test takes ${run.cycles.test} cycles and a division ${run.cycles.division}. Every other figure behind the timeline is an assumption, and you can change it.`}
    >
      <div className="unit-assumptions">
        {run.assumptions.map(({ name, meaning, value }) => (
          <NumberField
            key={name}
            label={LABELS[name] ?? name}
            hint={meaning}
            error={errorAt(error, `assumptions.${name}`)}
            value={given[name] ?? value}
            onChange={(next) => onChange({ ...given, [name]: next })}
          />
        ))}
      </div>
      {Object.keys(given).length > 0 && (
        <div>
          <Button onClick={() => onChange({})}>Back to the defaults</Button>
        </div>
      )}
    </Section>
  );
}
