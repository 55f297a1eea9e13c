import { createContext, type ReactNode, useContext, useState } from "react";
import { useParameter } from "./urlState";

const Suffix = createContext<string | null>(null);

/** The pictures inside keep their state in the URL. Elsewhere, as in a lesson, each keeps its own. */
export function PersistInUrl({ children }: { children: ReactNode }): ReactNode {
  return <Suffix value="">{children}</Suffix>;
}

/** Keeps the state of one of several like pictures apart from that of the others. */
export function PersistenceScope({
  index,
  children,
}: {
  index: number;
  children: ReactNode;
}): ReactNode {
  const outer = useContext(Suffix);
  return <Suffix value={outer === null ? null : `${outer}${index || ""}`}>{children}</Suffix>;
}

/** State that a link restores but Back passes over, such as a zoom. */
export function usePersistedState<Value>(
  name: string,
  initial: Value,
): [Value, (value: Value) => void] {
  const suffix = useContext(Suffix);
  const own = useState(initial);
  const [value, set] = useParameter(name + suffix, initial);
  return suffix === null ? own : [value, (next) => set(next, { replace: true })];
}

export type Start = "beginning" | "end";

/** A player's position. It is kept with the run's length, so that another run starts afresh. */
export function usePosition(length: number, start: Start): [number, (position: number) => void] {
  const [[position, of], set] = usePersistedState<number[]>("at", []);
  const initial = start === "end" ? length : 0;
  const valid = of === length && Number.isInteger(position);
  return [
    valid ? Math.max(0, Math.min(length, position ?? 0)) : initial,
    (next) => set(next === initial ? [] : [next, length]),
  ];
}
