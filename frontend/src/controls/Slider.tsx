import { Slider as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { formatNumber } from "@/text/format";

interface Props {
  label: string;
  hideLabel?: boolean;
  value: number;
  min: number;
  max: number;
  step?: number;
  format?: (value: number) => string;
  onChange: (value: number) => void;
}

export function Slider(props: Props): ReactNode {
  const { label, hideLabel, value, min, max, step, format = formatNumber, onChange } = props;
  return (
    <div className="field slider-field">
      {!hideLabel && (
        <span className="label">
          {label} <b className="number">{format(value)}</b>
        </span>
      )}
      <Radix.Root
        className="slider"
        value={[value]}
        min={min}
        max={max > min ? max : min + 1}
        disabled={max <= min}
        step={step}
        onValueChange={([next = value]) => onChange(next)}
      >
        <Radix.Track className="slider-track">
          <Radix.Range className="slider-range" />
        </Radix.Track>
        <Radix.Thumb className="slider-thumb" aria-label={label} aria-valuetext={format(value)} />
      </Radix.Root>
    </div>
  );
}
