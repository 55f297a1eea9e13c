import { memo, type ReactNode, useEffect } from "react";
import { createStore, useStore } from "@/state/store";

const katex = createStore<typeof import("./katex") | undefined>(undefined);

interface Props {
  children: string;
  /** Sets the formula on a line of its own. */
  display?: boolean;
}

/** Mathematics in TeX. KaTeX loads when the first formula appears. */
export const Tex = memo(function Tex({ children, display = false }: Props): ReactNode {
  const loaded = useStore(katex);
  useEffect(() => {
    if (!katex.get()) void import("./katex").then(katex.set);
  }, []);
  if (!loaded) return <span aria-busy="true">…</span>;
  const __html = loaded.renderToString(children, { displayMode: display, throwOnError: false });
  // KaTeX escapes its input.
  return <span dangerouslySetInnerHTML={{ __html }} />;
});
