import type { MethodTiming } from "@core/types";
import { max } from "d3-array";
import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import { seriesColour } from "@/charts/colours";
import { DataTable } from "@/charts/DataTable";
import { Button } from "@/controls/Button";
import { Answer } from "@/controls/states";
import { useCallOnDemand } from "@/state/onDemand";
import { formatCost, formatCount } from "@/text/format";
import type { Entry } from "./useRanking";

const PARTS = [
  { key: "recode", label: "finding the chain", colour: seriesColour(1) },
  { key: "multiply", label: "running it", colour: seriesColour(7) },
] as const;

function payback({ label, pays_after }: MethodTiming, baseline: string | null): string {
  if (label === baseline) return "";
  if (pays_after === null) return "never";
  return pays_after <= 1 ? "at once" : `after ${formatCount(pays_after)} uses`;
}

/** Shows when a search pays for itself, by timing it on this device. */
export function Timing({ entry }: { entry: Entry }): ReactNode {
  const { model, weights, table, curve, scalars } = entry.request;
  const request = { model, weights, table, curve, pairs: scalars.length > 1 };
  const [state, start] = useCallOnDemand("timing", request);
  const tenths = (header: string, key: "cost" | "recode" | "multiply" | "total") => ({
    header,
    value: (row: MethodTiming) => row[key],
    cell: (row: MethodTiming) => formatCost(row[key], ""),
  });

  return (
    <div className="stack">
      <div className="row centred">
        <Button kind="primary" icon={Timer} onClick={start}>
          Time them on this device
        </Button>
        <span className="note">
          A cheaper chain takes longer to find. Is it worth it for one use?
        </span>
      </div>
      <Answer of={state} loading="Timing">
        {(run) => {
          const { results, baseline } = run;
          const longest = max(results, ({ total }) => total) || 1;
          const bar = (row: MethodTiming) => (
            <span className="cost-bar ">
              {PARTS.map(({ key, colour }) => (
                <span
                  key={key}
                  style={{ width: `${(100 * row[key]) / longest}%`, background: colour }}
                />
              ))}
            </span>
          );
          return (
            <DataTable
              title={`Time to find and run a chain on ${run.curve}`}
              caption={`Mean times in this browser. A search has paid once the time saved against ${baseline} exceeds it.`}
              legend={[...PARTS]}
              source={[run]}
              picture
              request={{ call: "timing", body: request }}
              rows={results}
              columns={[
                {
                  header: "Method",
                  value: (row) => row.label,
                  cell: (row) => (
                    <span className="timed">
                      {row.label}
                      {bar(row)}
                    </span>
                  ),
                },
                tenths("Cost (M)", "cost"),
                tenths("Finding (µs)", "recode"),
                tenths("Running (µs)", "multiply"),
                tenths("Total (µs)", "total"),
                { header: "Pays", value: (row) => payback(row, baseline) },
              ]}
            />
          );
        }}
      </Answer>
    </div>
  );
}
