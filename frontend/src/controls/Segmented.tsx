import { ToggleGroup } from "radix-ui";
import type { ReactNode } from "react";
import type { Choice } from "./fields";

interface Props<Value> {
  label: string;
  hideLabel?: boolean;
  value: Value;
  choices: Choice<Value>[];
  onChange: (value: Value) => void;
}

/** One of a few choices, all in sight. */
export function Segmented<Value extends string>(props: Props<Value>): ReactNode {
  const { label, hideLabel, value, choices, onChange } = props;
  return (
    <div className="field">
      {!hideLabel && <span className="label">{label}</span>}
      <ToggleGroup.Root
        type="single"
        className="segmented"
        aria-label={label}
        value={value}
        onValueChange={(next) => next && onChange(next as Value)}
      >
        {choices.map((choice) => (
          <ToggleGroup.Item key={choice.value} value={choice.value}>
            {choice.label}
          </ToggleGroup.Item>
        ))}
      </ToggleGroup.Root>
    </div>
  );
}
