import type { DivideRequest, Division, WordBits } from "@core/types";
import type { ReactNode } from "react";
import { TextField } from "@/controls/fields";
import { Segmented } from "@/controls/Segmented";
import { Answer, Empty, errorAt } from "@/controls/states";
import { Section } from "@/shell/Article";
import { useCallList } from "@/state/calls";
import { useParameter } from "@/state/urlState";
import { abbreviate } from "@/text/format";
import { Pass } from "./Pass";

function Comparison({ exact, printed }: Record<"exact" | "printed", Division>): ReactNode {
  const dividend = abbreviate(exact.scalars[0] ?? "");
  const divisor = exact.tapes[0]?.base;
  if (exact.quotient === null) {
    return (
      <Empty title={`${dividend} leaves the remainder ${exact.remainder}`}>
        Exact division is only for multiples of {divisor}.
      </Empty>
    );
  }
  const side = (name: string, unit: Division) => {
    const step = unit.steps[1];
    const outcome = unit.quotient === exact.quotient ? "" : ", which is wrong";
    const title = `${name}: ${dividend} ÷ ${divisor} gives ${abbreviate(unit.quotient ?? "")}${outcome}`;
    return step && <Pass unit={unit} step={step} elapsed={step.end - step.start} title={title} />;
  };
  return (
    <div className="columns">
      {side("As printed", printed)}
      {side("Corrected", exact)}
    </div>
  );
}

/** The slides' exact division beside the corrected one. */
export function Misprint({ wordBits }: { wordBits: WordBits }): ReactNode {
  const [dividend, setDividend] = useParameter("dividend", wordBits === 24 ? "33554430" : "8190");
  const [divisor, setDivisor] = useParameter<DivideRequest["divisor"]>("divisor", 3);
  const request = { scalars: [dividend], divisor, word_bits: wordBits };
  const state = useCallList("divide", [request, { ...request, as_printed: true }]);
  return (
    <Section
      title="The printed division carries wrongly"
      lede="The slides read the carry off the quotient word by comparing it with fixed thresholds. That overshoots on the thresholds themselves, and forgets the borrow when a word is smaller than the carry. The unit above takes the overflow of the quotient word times the divisor, plus that borrow."
    >
      <div className="row top">
        <TextField
          label="Dividend"
          value={dividend}
          onChange={setDividend}
          error={errorAt(state.error, "scalars")}
        />
        <Segmented
          label="Divisor"
          value={String(divisor)}
          choices={["3", "5", "7"].map((value) => ({ value, label: value }))}
          onChange={(value) => setDivisor(Number(value) as typeof divisor)}
        />
      </div>
      <Answer of={state}>
        {([exact, printed]) =>
          exact && printed && <Comparison exact={exact.answer} printed={printed.answer} />
        }
      </Answer>
    </Section>
  );
}
