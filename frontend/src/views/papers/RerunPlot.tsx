import type { Measurement, PaperRow } from "@core/types";
import { groups } from "d3-array";
import type { ReactNode } from "react";
import { seriesColour } from "@/charts/colours";
import { Figure } from "@/charts/Figure";
import { type Line, LineChart } from "@/charts/LineChart";
import { CONFIDENCE } from "@/experiments/types";
import { formatNumber } from "@/text/format";
import { citePaper, listSampledMeasurements, type RerunProps } from "./RerunTable";

function readingsOf(rows: PaperRow[], of: (row: PaperRow) => Measurement | null): Line["readings"] {
  return rows.flatMap((row) => {
    const found = of(row);
    return found && row.x != null
      ? { x: row.x, y: found.value, error: CONFIDENCE * (found.stderr ?? 0) }
      : [];
  });
}

/** One of a paper's plots, measured again. */
export function RerunPlot({ paper, table, request }: RerunProps): ReactNode {
  const { title, rows, best, unit } = table;
  const axis = table.axis ?? "";
  const series = groups(rows, ({ label }) => label);
  const lines: Line[] = series.map(([label, members], index) => ({
    label: label ?? "",
    colour: seriesColour(index + 1),
    readings: readingsOf(members, ({ measured }) => measured),
    ringed: best.find((claim) => claim.label === label)?.printed,
  }));
  const [first = "", members = []] = series[0] ?? [];
  const optimum = readingsOf(members, (row) => row.optimum);
  const oneClass = series.every(([, [row]]) => row?.optimum?.class === members[0]?.optimum?.class);
  lines.push({
    label: oneClass ? "optimum" : `optimum of ${first}`,
    colour: "var(--ink)",
    readings: optimum,
    dashed: true,
  });

  const claims = best.flatMap(({ label, printed, measured, excess_percent }) => {
    if (measured === null) return [];
    if (measured === printed) return `${label}: ${printed}, as printed`;
    return `${label}: ${formatNumber(measured)}, and the printed ${printed} is ${excess_percent?.toFixed(2)}% dearer`;
  });
  const measure = table.measure === "cost" ? `Mean cost (${unit})` : `Mean ${unit}`;
  return (
    <Figure
      title={title ?? ""}
      subtitle={`Bars show 95% confidence.${best.length > 0 ? " A ring marks the paper’s choice." : ""}`}
      caption={`${citePaper(paper)} ${table.prices}${claims.length > 0 ? ` The best ${axis}, as measured. ${claims.join("; ")}.` : ""}`}
      source={listSampledMeasurements(rows)}
      fileLabels={[paper.id ?? ""]}
      request={request}
      table={() => ({
        headers: ["Series", axis, measure, "Standard error", "Optimum"],
        rows: rows.map(({ label, x, measured, optimum }) => [
          label,
          x,
          measured?.value,
          measured?.stderr,
          optimum?.value,
        ]),
      })}
    >
      <LineChart
        label={`${measure} against ${axis}`}
        lines={lines}
        xLabel={axis}
        yLabel={measure}
        height={320}
      />
    </Figure>
  );
}
