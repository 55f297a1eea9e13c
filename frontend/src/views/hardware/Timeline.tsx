import type { UnitRun } from "@core/types";
import "./hardware.css";
import { group } from "d3-array";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { memo, type ReactNode, useMemo } from "react";
import { Axis } from "@/charts/Axis";
import { Chart } from "@/charts/Chart";
import { familyOf, operationColour } from "@/charts/colours";
import { Figure } from "@/charts/Figure";
import { familyLegend } from "@/charts/Legend";
import { formatCount, plural } from "@/text/format";
import { getSource, orderName, stepSymbol, stepTitle } from "./unit";

const LANE = 26;
const LANE_GAP = 5;
const RECODER_COLOUR = "var(--muted)";
const STALL_COLOUR = "var(--series-3)";
/** The close-up gives a divisibility test about this much width. */
const TEST_WIDTH = 38;

interface Block {
  lane: number;
  start: number;
  end: number;
  colour: string;
  label: string;
}

function blocksOf({ steps, curve, cycles }: UnitRun): Block[] {
  const idle = (start: number, end: number, colour: string, label: string): Block[] =>
    end > start ? [{ lane: 1, start, end, colour, label }] : [];
  return [
    ...steps.map((step) => ({ ...step, lane: 0, colour: RECODER_COLOUR, label: stepSymbol(step) })),
    ...idle(0, cycles.start_up, "var(--edge)", "start-up"),
    ...curve.flatMap(({ operation, start, end, stalled }) => [
      ...idle(start - stalled, start, STALL_COLOUR, "stall"),
      ...idle(start, end, operationColour(operation), orderName(operation)),
    ]),
  ];
}

const laneTop = (lane: number): number => lane * (LANE + LANE_GAP);
const HEIGHT = 2 * LANE + LANE_GAP;

const WholeRun = memo(function WholeRun(props: { blocks: Block[]; scale: number }): ReactNode {
  const { blocks, scale } = props;
  function stroke({ lane, start, end }: Block): string {
    const width = (end - start) * scale;
    return `M${start * scale},${laneTop(lane) + LANE / 2}h${width > 4 ? width - 1 : Math.max(width, lane === 0 ? 0.75 : 0)}`;
  }
  return [...group(blocks, (block) => block.colour)].map(([colour, members]) => (
    <path key={colour} d={members.map(stroke).join("")} stroke={colour} strokeWidth={LANE} />
  ));
});

function CloseUp({ blocks, x }: { blocks: Block[]; x: ScaleLinear<number, number> }): ReactNode {
  const [from = 0, to = 0] = x.domain();
  return blocks
    .filter(({ start, end }) => end > from && start < to)
    .map(({ lane, start, end, colour, label }) => {
      const width = Math.max(0.5, x(end) - x(start) - 1);
      return (
        <g key={`${lane} ${start}`} transform={`translate(${x(start)},${laneTop(lane)})`}>
          <rect width={width} height={LANE} fill={colour} opacity={0.2} />
          <rect y={LANE - 3} width={width} height={3} fill={colour} />
          {width > 6.4 * label.length && (
            <text x={width / 2} y={LANE / 2 + 3} textAnchor="middle">
              {label}
            </text>
          )}
        </g>
      );
    });
}

function LaneNames(): ReactNode {
  return ["Recoder", "Curve"].map((name, lane) => (
    <g key={name} transform={`translate(0,${laneTop(lane)})`}>
      <text x={-8} y={LANE / 2 + 4} textAnchor="end" fontWeight={600}>
        {name}
      </text>
    </g>
  ));
}

function headline({ cycles: { start_up, stalls, stalled, total } }: UnitRun): string {
  const waits = stalls ? `${formatCount(stalled)} in ${plural(stalls, "stall")}` : "no stall";
  return `${plural(total, "cycle")}, with ${formatCount(start_up)} to start up and ${waits}`;
}

interface Props {
  run: UnitRun;
  /** The clock, which the close-up follows. */
  cycle: number;
  request?: object;
  children?: ReactNode;
}

/** The recoder above the curve unit: the whole run, and the cycles around the clock. */
export function Timeline({ run, cycle, request, children }: Props): ReactNode {
  const blocks = useMemo(() => blocksOf(run), [run]);
  const margin = { top: 8, left: 56, right: 20, bottom: 40 };
  const cursor = (at: number) => <path className="unit-cursor" d={`M${at},-6V${HEIGHT + 4}`} />;
  const ordered = run.curve.filter(({ operation }) => operation !== "copy");

  return (
    <Figure
      title={headline(run)}
      source={getSource(run)}
      legend={[
        { label: "recoder at work", colour: RECODER_COLOUR },
        ...familyLegend(ordered.map(({ operation }) => familyOf(operation))),
        ...(run.cycles.stalls > 0 ? [{ label: "stall", colour: STALL_COLOUR }] : []),
      ]}
      table={() => ({
        headers: ["Unit", "Step", "First cycle", "End"],
        rows: [
          ...run.steps.map((step) => ["recoder", stepTitle(step), step.start, step.end]),
          ...run.curve.map(({ operation, start, end }) => ["curve", operation, start, end]),
        ],
      })}
      request={request && { call: "hardware", body: request }}
    >
      <Chart label={`The whole run. ${headline(run)}`} height={HEIGHT + 50} margin={margin}>
        {(area) => {
          const x = scaleLinear([0, run.cycles.total || 1], [0, area.width]);
          return (
            <>
              <LaneNames />
              <WholeRun blocks={blocks} scale={x(1)} />
              {cursor(x(cycle))}
              <Axis side="bottom" scale={x} area={area} integers label="The whole run, in cycles" />
            </>
          );
        }}
      </Chart>
      <Chart label={`Close-up of cycle ${formatCount(cycle)}`} height={HEIGHT + 50} margin={margin}>
        {(area) => {
          const span = Math.min(run.cycles.total, (area.width / TEST_WIDTH) * run.cycles.test) || 1;
          const from = Math.max(0, Math.min(cycle - span / 2, run.cycles.total - span));
          const x = scaleLinear([from, from + span], [0, area.width]).clamp(true);
          return (
            <>
              <LaneNames />
              <CloseUp blocks={blocks} x={x} />
              {cursor(x(cycle))}
              <Axis side="bottom" scale={x} area={area} integers label="Close-up, in cycles" />
            </>
          );
        }}
      </Chart>
      {children}
    </Figure>
  );
}
