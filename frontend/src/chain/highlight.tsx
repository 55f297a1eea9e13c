import { createContext, type ReactNode, useContext, useState } from "react";
import { createStore, useStore } from "@/state/store";

const Lit = createContext<ReturnType<typeof createLit> | null>(null);

function createLit() {
  return createStore<number | null>(null);
}

/** Pictures of one chain inside it light the same term together. */
export function TermHighlight({ children }: { children: ReactNode }): ReactNode {
  return <Lit value={useState(createLit)[0]}>{children}</Lit>;
}

/** The index of the lit term, and a way to change it. */
export function useLitTerm(): [number | null, (term: number | null) => void] {
  const [own] = useState(createLit);
  const store = useContext(Lit) ?? own;
  return [useStore(store), store.set];
}
