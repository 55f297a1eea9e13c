import type { PricedChain } from "@core/types";
import { type ReactNode, useState } from "react";
import { useChainText } from "@/chain/useNotation";
import { TextArea } from "@/controls/fields";
import { messageOf } from "@/controls/states";
import type { CallState } from "@/state/calls";
import { abbreviate, formatCost } from "@/text/format";

interface Props {
  text: string;
  onChange: (text: string) => void;
  priced: CallState<PricedChain>;
  pair: boolean;
}

function summary({ cost, saving, unit }: PricedChain): string {
  if (!cost) return "It adds up, but its terms do not nest, so it has no price.";
  const rival =
    saving && saving.saving > 0
      ? `${saving.label} would save ${formatCost(saving.saving, unit)}.`
      : "No quick method beats it.";
  return `It adds up, and costs ${formatCost(cost.total, unit)}. ${rival}`;
}

/** The paste box for a chain of the reader's own, which joins the ranking once it checks out. */
export function OwnChain({ text, onChange, priced, pair }: Props): ReactNode {
  const [startsOpen] = useState(text !== "");
  // A number such as 27 can be a digit or three triplings, so the reading is shown.
  const reading = useChainText(priced.data?.terms.length ? priced.data : undefined, "sum");
  const forms = pair
    ? "a sum (2^3*(P - Q) + P), or a program with one step a line (a = P + Q, b = 2*a)"
    : "a sum (2^2*3 + 1), a Horner form, LaTeX, signed digits ([-1, 0, 0, 1]), a result’s JSON, an addchain script, or a program with one step a line (a = 2*P, b = a + P)";
  return (
    <details className="own-chain" open={startsOpen} data-export="omit">
      <summary className="note">Rank a chain of your own</summary>
      <TextArea
        label="Your chain"
        hideLabel
        rows={4}
        value={text}
        onChange={onChange}
        error={priced.error ? messageOf(priced.error) : undefined}
        hint={
          priced.data
            ? `${reading ? `Read as ${abbreviate(reading, 80)}. ` : ""}${summary(priced.data)}`
            : `Paste ${forms}.`
        }
      />
    </details>
  );
}
