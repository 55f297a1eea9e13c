import { useEffect, useState } from "react";
import { usePersistedState } from "@/state/usePersistedState";

const WHOLE_RUN_SECONDS = 20;
const MIN_WHOLE_RUN_RATE = 1.5;
/** At the whole-run speed, text changes this often, so that it does not flicker. */
const READING_INTERVAL_MILLISECONDS = 300;

export const SPEEDS = [
  { value: "slow", label: "1 step/s", rate: 1 },
  { value: "steady", label: "2 steps/s", rate: 2 },
  { value: "fast", label: "10 steps/s", rate: 10 },
  { value: "whole", label: `All in ${WHOLE_RUN_SECONDS} s` },
];

export function useSpeed(initial: "steady" | "whole"): [string, (speed: string) => void] {
  const [speed, setSpeed] = usePersistedState<string>("speed", initial);
  return [SPEEDS.some(({ value }) => value === speed) ? speed : initial, setSpeed];
}

/** Returns the steps a second at `speed`, for a run of `stepCount` steps. */
export const getRate = (speed: string, stepCount: number): number =>
  SPEEDS.find(({ value }) => value === speed)?.rate ??
  Math.max(MIN_WHOLE_RUN_RATE, stepCount / WHOLE_RUN_SECONDS);

/** Returns `position`, throttled at the whole-run speed. A single step still shows at once. */
export function useReadablePosition(position: number, speed: string): number {
  const [held, setHeld] = useState({ position, isLocked: false });
  const isThrottled = speed === "whole";
  if (isThrottled && !held.isLocked && held.position !== position) {
    setHeld({ position, isLocked: true });
  }
  useEffect(() => {
    if (!held.isLocked) return;
    const timer = setTimeout(setHeld, READING_INTERVAL_MILLISECONDS, { ...held, isLocked: false });
    return () => clearTimeout(timer);
  }, [held]);
  return isThrottled ? held.position : position;
}
