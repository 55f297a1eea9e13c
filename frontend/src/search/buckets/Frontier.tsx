import { range } from "d3-array";
import type { ReactNode } from "react";
import { tooltip } from "@/charts/tooltip";
import { formatCount, plural } from "@/text/format";
import {
  BOX_PADDING,
  type BucketBox,
  type FrontierGrid,
  LANES_HEIGHT,
  layOutFrontier,
  locateSlot,
  NODE_WIDTH,
  type Point,
} from "./frontierLayout";
import { type Graph, getCurrentBucket, getState } from "./graph";
import { Link } from "./Link";
import { formatNode, getLinkSegments, getMoveParts } from "./moves";
import { NODE_HEIGHT, NodeLabel } from "./NodeLabel";
import { describeNode } from "./narration";

const CORNER_RADIUS = 5;

/** Returns an SVG path through `corners`, which are joined by horizontal and vertical lines. */
function formatRoundedPath(corners: Point[]): string {
  const moveTowards = ([x, y]: Point, [otherX, otherY]: Point): Point => {
    const clamp = (distance: number) =>
      Math.sign(distance) * Math.min(CORNER_RADIUS, Math.abs(distance) / 2);
    return [x + clamp(otherX - x), y + clamp(otherY - y)];
  };
  const commands = corners.map((corner, index) => {
    const [previous, next] = [corners[index - 1], corners[index + 1]];
    if (!previous || !next) return `${previous ? "L" : "M"}${corner}`;
    return `L${moveTowards(corner, previous)}Q${corner} ${moveTowards(corner, next)}`;
  });
  return commands.join("");
}

function Box(props: { box: BucketBox; grid: FrontierGrid; isCurrent: boolean }): ReactNode {
  const { box, grid, isCurrent } = props;
  const notes = [
    box.hiddenKeptCount > 0 && `${formatCount(box.hiddenKeptCount)} more kept`,
    box.hiddenPrunedCount > 0 && `${formatCount(box.hiddenPrunedCount)} more pruned`,
  ];
  return (
    <g
      className="search-bucket"
      data-open={isCurrent}
      data-related={box.isRelated}
      transform={`translate(${box.left},0)`}
    >
      <rect y={LANES_HEIGHT} width={grid.boxWidth} height={grid.boxHeight} rx={6} />
      <text x={BOX_PADDING + NODE_WIDTH / 2} y={LANES_HEIGHT + 16}>
        Bucket {formatCount(box.bucket.index)}
      </text>
      {range(grid.slotCount).map((slot) => {
        const [x, y] = locateSlot(grid, slot);
        const corner = { x: x - NODE_WIDTH / 2, y: y - NODE_HEIGHT / 2, rx: NODE_HEIGHT / 2 };
        return (
          <rect key={slot} className="slot" {...corner} width={NODE_WIDTH} height={NODE_HEIGHT} />
        );
      })}
      {notes.filter(Boolean).map((note, line, all) => (
        <text
          key={line}
          className="footer"
          x={BOX_PADDING + NODE_WIDTH / 2}
          y={grid.height - 2 + 11 * (line - (all.length - 1) / 2)}
        >
          {note}
        </text>
      ))}
    </g>
  );
}

interface Props {
  graph: Graph;
  grid: FrontierGrid;
  width: number;
  position: number;
  /** Whether the step is the expansion of the whole current bucket. */
  wholeBucket: boolean;
}

/** The current bucket and the buckets that it feeds, with their nodes labelled, smallest first.
 * Pruned nodes drop out below their bucket. */
export function Frontier({ graph, grid, width, position, wholeBucket }: Props): ReactNode {
  const { boxes, links, hiddenBucketCount } = layOutFrontier(graph, grid, position, wholeBucket);
  const current = getCurrentBucket(graph, position);
  const subject = wholeBucket ? undefined : graph.subjects[position];
  const expanding = wholeBucket ? undefined : graph.expanding[position];
  // Where two links end at one node, the later one has the label.
  const linksByTarget = new Map(links.map((link) => [link.child.mergedInto ?? link.child, link]));

  return (
    <g className="search-diagram search-detail">
      {boxes.map((box) => (
        <Box key={box.bucket.index} box={box} grid={grid} isCurrent={box.bucket === current} />
      ))}
      {links.map(({ child, corners, role }) => (
        <g key={child.id} className={`search-link ${role}`}>
          <Link path={formatRoundedPath(corners)} segments={getLinkSegments(child, graph.bases)} />
        </g>
      ))}
      {[...linksByTarget.values()].map(({ child, corners, role }) => {
        const [x = 0, y = 0] = corners.at(-1) ?? [];
        const [addend, divisor] = getMoveParts(child, graph.bases);
        return (
          <text
            key={child.id}
            className={`search-move halo ${role}`}
            x={x - BOX_PADDING - 1}
            y={y - 5}
          >
            <tspan fill="var(--add)">{addend}</tspan> {divisor}
          </text>
        );
      })}
      {boxes.map(({ bucket, left, isRelated, nodes }) => (
        <g key={bucket.index} data-related={isRelated} transform={`translate(${left},0)`}>
          {nodes.map(({ node, centre }) => {
            const link = linksByTarget.get(node);
            return (
              <NodeLabel
                key={node.id}
                centre={centre}
                width={NODE_WIDTH}
                text={formatNode(graph, node)}
                state={getState(node, position)}
                isCurrent={node === (subject?.mergedInto ?? subject)}
                data-bucket={node.bucket}
                data-role={node === expanding ? "expanding" : link?.role}
                {...tooltip(() => describeNode(graph, node, position))}
              />
            );
          })}
        </g>
      ))}
      {[...linksByTarget.values()].map(({ child, corners }) => {
        const [x = 0, y = 0] = corners.at(-1) ?? [];
        return (
          getState(child, position) === "merged" && (
            <g
              key={child.id}
              className="search-merge"
              transform={`translate(${x + NODE_WIDTH},${y - 6})`}
            >
              <circle r={6.5} />
              <text dy="0.33em">=</text>
            </g>
          )
        );
      })}
      {wholeBucket && hiddenBucketCount > 0 && (
        <text className="axis search-omitted" x={width} y={grid.height + 10}>
          {plural(hiddenBucketCount, "more bucket")} not shown
        </text>
      )}
    </g>
  );
}
