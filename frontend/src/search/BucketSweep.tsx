import "./search.css";
import type { Comparison, Options, Query, Result, Variant } from "@core/types";
import { extent, sort } from "d3-array";
import { scaleLinear, scaleLog } from "d3-scale";
import type { ReactNode } from "react";
import { Axis } from "@/charts/Axis";
import { Chart } from "@/charts/Chart";
import { seriesColour } from "@/charts/colours";
import { Figure } from "@/charts/Figure";
import type { LegendItem } from "@/charts/Legend";
import { tooltip } from "@/charts/tooltip";
import { Slider } from "@/controls/Slider";
import { Answer } from "@/controls/states";
import { useCall } from "@/state/calls";
import { getOrigin } from "@/state/origin";
import { formatCost, plural } from "@/text/format";

const SIZES = [1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32];
const SERIES = [
  { method: "tree", label: "Tree/bucket", colour: seriesColour(1) },
  { method: "dag-bucket", label: "DAG/bucket", colour: seriesColour(2) },
];

const costOf = (result?: Result): number => result?.cost?.total ?? 0;
const nodesOf = ({ details }: Result): number => Math.max(1, Number(details?.nodes ?? 1));
const sizeOf = ({ options }: Result): number => Number(options.bucket_size);

interface Props {
  query: Query;
  /** The bases of all three searches, where they are not the default. */
  bases?: Options[string];
  /** Infinite when the buckets are unbounded. */
  size: number;
  onSize: (size: number) => void;
}

interface PlotProps extends Pick<Props, "size" | "onSize"> {
  optimum?: Result;
  /** In order of size. */
  tried: Result[];
}

function Plot({ optimum, tried, size, onSize }: PlotProps): ReactNode {
  const results = optimum ? [optimum, ...tried] : tried;
  const unit = results[0]?.unit;
  const [cheapest = 0, dearest = 0] = extent(results, costOf);
  const [fewest = 1, most = 1] = extent(tried, nodesOf);
  const slack = Math.max(10, dearest - cheapest) * 0.1;
  return (
    <Chart
      label="The chain’s cost against the nodes made, by bucket size"
      height={300}
      margin={{ left: 52 }}
    >
      {(area) => {
        const x = scaleLog([fewest / 1.3, most * 1.3], [0, area.width]);
        const y = scaleLinear([cheapest - slack, dearest + slack], [area.height, 0]);
        const steps = area.width / Math.log10((1.7 * most) / fewest) < 200 ? /^1/ : /^[125]/;
        const ticks = x.ticks().filter((tick) => steps.test(String(tick)));
        const floor = y(costOf(optimum));
        return (
          <>
            <Axis
              side="left"
              scale={y}
              area={area}
              label={`Cost of the chain (${unit})`}
              grid
              integers
            />
            <Axis
              side="bottom"
              scale={x}
              area={area}
              ticks={ticks}
              label="Work: nodes made"
              integers
            />
            {optimum && (
              <line
                x2={area.width}
                y1={floor}
                y2={floor}
                stroke="var(--ink)"
                strokeDasharray="4 3"
              />
            )}
            {SERIES.map(({ method, colour }) => {
              const line = tried.filter((result) => result.method === method);
              const points = line.map((result) => `${x(nodesOf(result))},${y(costOf(result))}`);
              return (
                <g key={method} className="search-sweep" color={colour} data-method={method}>
                  <polyline points={points.join(" ")} />
                  {line.map((result, index) => (
                    <g
                      key={index}
                      transform={`translate(${points[index]})`}
                      data-chosen={sizeOf(result) === size}
                      {...tooltip(
                        () =>
                          `${result.label}: ${formatCost(costOf(result), unit)}, ${plural(nodesOf(result), "node")}`,
                      )}
                      onPointerDown={() => onSize(sizeOf(result))}
                    >
                      <circle r={sizeOf(result) === size ? 6 : 3.5} />
                      {sizeOf(result) === size && (
                        <text className="halo" y={-12}>
                          size {size}
                        </text>
                      )}
                    </g>
                  ))}
                </g>
              );
            })}
          </>
        );
      }}
    </Chart>
  );
}

function Reading({ result, optimum }: { result: Result; optimum?: Result }): ReactNode {
  const gap = costOf(result) - costOf(optimum);
  const relation = gap > 0 ? `ends ${formatCost(gap, result.unit)} over` : "reaches";
  return (
    <p className="search-reading">
      <b>{result.label}</b> makes {plural(nodesOf(result), "node")}
      {optimum && ` and ${relation} the optimum of its class (${optimum.class})`}.
    </p>
  );
}

/** Lists the sizes that are past the core's budget for this scalar. */
function describeSkipped({ skipped }: Comparison): string {
  const sentences = SERIES.flatMap(({ method, label }) => {
    const sizes = skipped
      .filter((one) => one.method === method)
      .map(({ options }) => options?.bucket_size);
    return sizes.length > 0 ? `${label} is left out at size ${sizes.join(", ")}.` : [];
  });
  return [...sentences, skipped[0]?.reason.replace(/\.?$/, ".")].join(" ").trim();
}

/** What each bucket size buys, and what it costs in work. */
export function BucketSweep({ query, bases, size, onSize }: Props): ReactNode {
  const sizes = sort(new Set([...SIZES, size]));
  const options: Options = bases === undefined ? {} : { bases };
  const methods: Variant[] = [
    { method: "optimal", options },
    ...SERIES.flatMap(({ method }) =>
      sizes
        .filter(Number.isFinite)
        .map((bucket_size) => ({ method, options: { ...options, bucket_size } })),
    ),
  ];
  const state = useCall("compare", { ...query, methods }, { slow: true });

  return (
    <Answer of={state} loading="Trying each size">
      {(comparison) => {
        const { results } = comparison;
        const optimum = results.find(({ method }) => method === "optimal");
        const tried = SERIES.flatMap(({ method }) =>
          sort(
            results.filter((result) => result.method === method),
            sizeOf,
          ),
        );
        const legend: LegendItem[] = SERIES.map((series) => ({ ...series, shape: "line" }));
        if (optimum)
          legend.push({
            label: `Optimum (${optimum.class})`,
            colour: "var(--ink)",
            shape: "dashed",
          });
        return (
          <Figure
            title="Cost against work"
            caption={describeSkipped(comparison)}
            source={results}
            legend={legend}
            request={{ call: "compare", body: getOrigin(comparison)?.request ?? {} }}
            table={() => ({
              headers: ["Method", `Cost (${results[0]?.unit})`, "Nodes made"],
              rows: results.map((result) => [
                result.label,
                costOf(result),
                result === optimum ? null : nodesOf(result),
              ]),
            })}
          >
            <div className="search-aside">
              <Plot optimum={optimum} tried={tried} size={size} onSize={onSize} />
              <div className="search-keys">
                <div data-export="omit">
                  <Slider
                    label="Bucket size"
                    value={sizes.indexOf(size)}
                    min={0}
                    max={sizes.length - 1}
                    format={(index) =>
                      Number.isFinite(sizes[index]) ? String(sizes[index]) : "unbounded"
                    }
                    onChange={(index) => onSize(sizes[index] ?? size)}
                  />
                </div>
                {tried
                  .filter((result) => sizeOf(result) === size)
                  .map((result) => (
                    <Reading key={result.method} result={result} optimum={optimum} />
                  ))}
              </div>
            </div>
          </Figure>
        );
      }}
    </Answer>
  );
}
