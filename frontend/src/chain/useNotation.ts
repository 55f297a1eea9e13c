import type { Notation, Result } from "@core/types";
import { useRef } from "react";
import { useCall } from "@/state/calls";
import { toNotationRequest } from "./notation";

interface Written {
  result: Result;
  notation: Notation;
}

/** The core's LaTeX for `result`. Until it arrives, the previous result with its own LaTeX. */
export function useNotation(result: Result): Written | undefined {
  const { data, stale } = useCall("notation", toNotationRequest(result));
  const latest = useRef<Written>(undefined);
  if (data && !stale) latest.current = { result, notation: data };
  return latest.current;
}

/** `result` as plain text that `price` reads back at the same cost; `undefined` while it loads. */
export function useChainText(
  result: Result | undefined,
  form: "sum" | "horner",
): string | undefined {
  const { data, stale } = useCall("notation", result ? toNotationRequest(result, "text") : null);
  if (!data || stale) return undefined;
  return `${(data[form] ?? data.sum).right} ${data.clauses}`.trim();
}
