import { bisectLeft } from "d3-array";
import type { ComponentProps, ReactNode } from "react";
import { Select } from "@/controls/fields";
import { Player } from "@/controls/Player";
import { getRate, SPEEDS } from "./useSpeed";

interface Props extends Omit<ComponentProps<typeof Player>, "rate"> {
  /** The positions to stop at, in increasing order; by default, all of them. */
  stops?: number[];
  speed: string;
  onSpeed: (speed: string) => void;
  /** Stands between the player and the speed. */
  children?: ReactNode;
}

/** A player that moves from stop to stop, with a choice of speed. */
export function Controls(props: Props): ReactNode {
  const { label, position, length, onChange, stops, speed, onSpeed, children } = props;
  // A position between two stops, left by another step unit, is a stop until the player moves.
  const index = stops ? bisectLeft(stops, position) : position;
  const allStops = stops?.[index] === position ? stops : stops?.toSpliced(index, 0, position);
  const stepCount = allStops ? allStops.length - 1 : length;

  return (
    <div className="search-controls">
      <Player
        label={label}
        position={index}
        length={stepCount}
        rate={getRate(speed, stepCount)}
        onChange={(next) => onChange(allStops?.[next] ?? next)}
      />
      {children}
      <Select label="Speed" hideLabel value={speed} choices={SPEEDS} onChange={onSpeed} />
    </div>
  );
}
