import "./buckets.css";
import { memo, type ReactNode, useMemo } from "react";
import { Chart, useWidth } from "@/charts/Chart";
import { Legend, type LegendItem } from "@/charts/Legend";
import { useProjectorMode } from "@/presenting/projectorMode";
import { ADDITION_DOT, divisionLegend } from "../wording";
import { Diagram } from "./Diagram";
import { layOutDiagram } from "./diagramLayout";
import { Frontier } from "./Frontier";
import { type FrontierGrid, layOutGrid } from "./frontierLayout";
import { type Graph, getCurrentBucket } from "./graph";
import { Overview } from "./Overview";
import { DOT_COLOURS } from "./overviewPainting";
import { TermList } from "./TermList";
import { findStepIndex, getTracedPath, type Traceback } from "./traceback";

const SIZES = {
  normal: { diagramHeight: Number.POSITIVE_INFINITY, maxRows: 8, overviewHeight: 124 },
  projector: { diagramHeight: 310, maxRows: 4, overviewHeight: 72 },
};

const DIAGRAM_LEGEND: LegendItem[] = [
  { label: "after ±1, which costs an addition", colour: "var(--muted)", shape: "dashed" },
  { label: "waiting", colour: DOT_COLOURS.waiting, shape: "ring" },
  { label: "expanded", colour: "var(--muted)", shape: "ring" },
  { label: "pruned", colour: "var(--rule)", shape: "dot" },
  { label: "winning path", colour: "var(--ink)", shape: "dot" },
];

const FRONTIER_LEGEND: LegendItem[] = [
  ADDITION_DOT,
  ...Object.entries(DOT_COLOURS).map(
    ([label, colour]): LegendItem => ({ label, colour, shape: "dot" }),
  ),
];

interface Props {
  graph: Graph;
  traceback: Traceback;
  position: number;
  /** The position of the detail panel. */
  readablePosition: number;
  /** Whether the step is the expansion of the whole current bucket. */
  wholeBucket: boolean;
  /** The unit of cost. */
  unit: string;
}

interface DetailProps extends Pick<Props, "graph" | "traceback" | "position" | "wholeBucket"> {
  grid: FrontierGrid;
}

/** The frontier during the search, and the winner's terms after it. */
const Detail = memo(function Detail({ traceback, ...props }: DetailProps): ReactNode {
  const { graph, grid, position } = props;
  const stepIndex = findStepIndex(traceback, position);
  const label =
    stepIndex < 0
      ? `Bucket ${getCurrentBucket(graph, position).index} and the buckets of its children`
      : "The winning chain, term by term";
  return (
    <Chart label={label} height={grid.height} margin={{ top: 0, right: 0, bottom: 0, left: 0 }}>
      {(area) =>
        stepIndex < 0 ? (
          <Frontier {...props} width={area.width} />
        ) : (
          <TermList graph={graph} steps={traceback.steps} stepIndex={stepIndex} {...area} />
        )
      }
    </Chart>
  );
});

/** A small search as one labelled diagram; a large one as a detail panel above an overview. */
export function Picture(props: Props): ReactNode {
  const { graph, traceback, position, readablePosition, wholeBucket, unit } = props;
  const [element, width] = useWidth();
  const { diagramHeight, maxRows, overviewHeight } =
    SIZES[useProjectorMode() ? "projector" : "normal"];
  const diagram = useMemo(
    () => layOutDiagram(graph, width, diagramHeight),
    [graph, width, diagramHeight],
  );
  const grid = useMemo(() => layOutGrid(graph, width, maxRows), [graph, width, maxRows]);

  const tracedPath = getTracedPath(traceback, position);
  const subject = tracedPath.at(-1) ?? (wholeBucket ? undefined : graph.subjects[position]);
  const axisLabel =
    graph.trace.kind === "buckets" ? `Bucket: cost so far (${unit})` : "Bucket: terms so far";
  const shared = { graph, position, subject, tracedPath, axisLabel };

  return (
    <div ref={element} className="search-picture">
      {diagram ? (
        <Diagram {...shared} layout={diagram} wholeBucket={wholeBucket} />
      ) : (
        <>
          <Detail {...{ graph, traceback, grid, wholeBucket }} position={readablePosition} />
          <Overview {...shared} height={overviewHeight} />
        </>
      )}
      <Legend
        items={[...divisionLegend(graph.bases), ...(diagram ? DIAGRAM_LEGEND : FRONTIER_LEGEND)]}
      />
    </div>
  );
}
