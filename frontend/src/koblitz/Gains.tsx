import type { GainFrequency, Theory, TheoryRequest } from "@core/types";
import "./koblitz.css";
import { max, sort } from "d3-array";
import { format } from "d3-format";
import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { baseSymbol } from "@/chain/notation";
import { Axis } from "@/charts/Axis";
import { Chart } from "@/charts/Chart";
import { DataTable } from "@/charts/DataTable";
import { Figure } from "@/charts/Figure";
import { tooltip } from "@/charts/tooltip";
import { Answer } from "@/controls/states";
import { useCall } from "@/state/calls";
import { getOrigin } from "@/state/origin";
import { formatCount, formatPercent, formatSignedPercent } from "@/text/format";
import { Raised } from "./plane";

const MOST_ROWS = 13;
const ROW = 23;
const MEASURED = "var(--edge)";
const formatRate = format(".4f");

const symbols = ({ label }: GainFrequency): string =>
  label.replaceAll("tau-bar", baseSymbol("tau-bar")).replaceAll("tau", baseSymbol("tau")) || "1";

function GainBars({ gains }: { gains: GainFrequency[] }): ReactNode {
  const size = ({ predicted, measured }: GainFrequency) => Math.max(predicted, measured ?? 0);
  const likeliest = sort(gains, (gain) => -size(gain)).slice(0, MOST_ROWS);
  const shown = gains.filter((gain) => likeliest.includes(gain));
  return (
    <Chart
      label="How often each gain occurs"
      height={68 + ROW * shown.length}
      margin={{ left: 58 }}
    >
      {(area) => {
        const x = scaleLinear([0, max(shown, size) ?? 1], [0, area.width - 40]);
        return (
          <>
            <text className="axis axis-label" x={-10} y={-10} textAnchor="end">
              Gain
            </text>
            <Axis
              side="bottom"
              scale={x}
              area={area}
              label="Share of the steps"
              format={format("~%")}
              grid
            />
            {shown.map((gain, row) => (
              <g
                key={gain.label}
                className="gain"
                transform={`translate(0,${ROW * (row + 0.5)})`}
                {...tooltip(
                  () =>
                    `Predicted ${formatPercent(gain.predicted)}, measured ${formatPercent(gain.measured ?? 0)}`,
                )}
              >
                <text x={-10} dy="0.33em" textAnchor="end" fontSize={14}>
                  <Raised text={symbols(gain)} />
                </text>
                <rect y={-6} width={x(gain.measured ?? 0)} height={12} fill={MEASURED} />
                <circle cx={x(gain.predicted)} r={3.5} />
                <text className="axis halo" x={x(size(gain)) + 9} dy="0.33em">
                  {formatPercent(gain.measured ?? gain.predicted)}
                </text>
              </g>
            ))}
          </>
        );
      }}
    </Chart>
  );
}

function RateTable({ theory }: { theory: Theory }): ReactNode {
  const { predicted, measured, bases, law, note } = theory;
  const rows = [
    { name: "Terms", expected: predicted.density, seen: measured?.density },
    ...bases.map((base, index) => ({
      name: `Multiplications by ${baseSymbol(base)}`,
      expected: predicted.exponents[index] ?? 0,
      seen: measured?.exponents[index],
    })),
  ].filter(({ expected, seen }) => expected || seen);
  return (
    <DataTable
      title="What follows for each bit of the scalar"
      source={[theory]}
      subtitle={`Predicted by: ${law}.`}
      rows={rows}
      columns={[
        { header: "For each bit", value: ({ name }) => name },
        {
          header: "Predicted",
          value: (row) => row.expected,
          cell: (row) => formatRate(row.expected),
        },
        {
          header: "Measured",
          value: (row) => row.seen,
          cell: (row) => row.seen && formatRate(row.seen),
        },
        {
          header: "Difference",
          value: ({ seen, expected }) => seen && seen / expected - 1,
          cell: ({ seen, expected }) =>
            seen && formatSignedPercent(seen / expected - 1).replace("-", "−"),
        },
      ]}
      caption={[
        measured?.density_stderr != null &&
          `The measured density has a standard error of ${formatRate(measured.density_stderr)}.`,
        note,
      ].join(" ")}
    />
  );
}

/** A method's gains from term to term, as its theorem predicts them and as they are measured. */
export function Gains({ request }: { request: TheoryRequest }): ReactNode {
  const state = useCall("theory", request, { slow: true });
  return (
    <Answer of={state} loading="Measuring">
      {(theory) => (
        <div className="columns">
          <Figure
            title={`Gains of ${theory.label}`}
            source={[theory]}
            subtitle={
              theory.measured && `Measured over ${formatCount(theory.measured.steps)} steps.`
            }
            legend={[
              { label: "measured", colour: MEASURED },
              { label: "predicted", colour: "var(--ink)", shape: "dot" },
            ]}
            caption={
              theory.gains.length > MOST_ROWS && `The ${MOST_ROWS} likeliest; the CSV has more.`
            }
            request={{ call: "theory", body: getOrigin(theory)?.request ?? request }}
            table={() => ({
              headers: ["Gain", "Bits", "Predicted", "Measured"],
              rows: theory.gains.map((gain) => [
                gain.label,
                gain.bits,
                gain.predicted,
                gain.measured,
              ]),
            })}
          >
            <GainBars gains={theory.gains} />
          </Figure>
          <RateTable theory={theory} />
        </div>
      )}
    </Answer>
  );
}
