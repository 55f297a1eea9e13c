import type { Result } from "@core/types";
import { memo, type ReactNode } from "react";
import { standing } from "@/chain/CostBar";
import { DigitStrip } from "@/chain/DigitStrip";
import { StepThrough } from "@/chain/StepThrough";
import { Answer } from "@/controls/states";
import { Tabs } from "@/controls/Tabs";
import { isExponentiation } from "@/query/pricing";
import { Section } from "@/shell/Article";
import { useCall, useCatalog } from "@/state/calls";
import { useParameter } from "@/state/urlState";
import { formatCost, formatField, plural } from "@/text/format";
import { ExportCode } from "./ExportCode";
import { RunOnCurve } from "./RunOnCurve";
import { Timing } from "./Timing";
import type { Entry } from "./useRanking";

function describe(result: Result): string {
  const { terms, table, cost, field, unit } = result;
  const stored =
    table?.points && result.evaluation !== "program"
      ? ` and ${plural(table.points, "stored point")}`
      : "";
  const counted = field && cost?.total && unit === "M" ? `${formatField(field)}, or ` : "";
  const price = cost ? ` for ${counted}${formatCost(cost.total, unit)}` : "";
  const { searched = "", reduction } = result.details ?? {};
  const reduced = reduction ? `Reduced modulo ${reduction.modulus}. ${reduction.note ?? ""}` : "";
  const shape = result.evaluation === "program" ? "A program" : plural(terms.length, "term");
  return `${shape}${stored}${price}. ${standing(result)}. ${searched}${reduced}`;
}

function Steps({ entry }: { entry: Entry }): ReactNode {
  const [position, setPosition] = useParameter("step", 0);
  const name = "chain" in entry.request ? "price" : "recode";
  // A slow search brings its steps with it, so that it runs only once.
  const stepped = useCall(name, entry.slow ? null : { ...entry.request, steps: true });
  const draw = (result: Result) => (
    <StepThrough
      result={result}
      position={position}
      onPosition={(next) => setPosition(next, { replace: true })}
    />
  );
  if (entry.slow) return draw(entry.result);
  return (
    <Answer of={stepped} loading="Listing the steps">
      {draw}
    </Answer>
  );
}

interface Props {
  entry: Entry;
  others: Entry[];
}

const resultsOf = ({ entry, others }: Props): Result[] =>
  [entry, ...others].map(({ result }) => result);

function Details({ entry, others }: Props): ReactNode {
  const [use, setUse] = useParameter<string>("use", "run");
  const isPower = isExponentiation(useCatalog(), entry.request);
  return (
    <>
      <Section title={entry.result.label} lede={describe(entry.result)}>
        <div className="columns">
          {entry.result.evaluation !== "program" && (
            <DigitStrip results={resultsOf({ entry, others })} />
          )}
          <Steps entry={entry} />
        </div>
      </Section>
      <Section
        title="Check it, and take it with you"
        lede="A price is a claim until the chain has run."
      >
        {isPower ? (
          <ExportCode entry={entry} />
        ) : (
          <Tabs
            label="Uses of the chain"
            value={use}
            onChange={setUse}
            tabs={[
              { value: "run", label: "Run on a curve", content: <RunOnCurve entry={entry} /> },
              { value: "export", label: "Export code", content: <ExportCode entry={entry} /> },
              { value: "time", label: "Time the methods", content: <Timing entry={entry} /> },
            ]}
          />
        )}
      </Section>
    </>
  );
}

/** The chosen chain in full. It lies below the fold, so it loads and redraws after the ranking. */
export default memo(
  Details,
  (before, after) =>
    before.others.length === after.others.length &&
    resultsOf(before).every((result, index) => result === resultsOf(after)[index]),
);
