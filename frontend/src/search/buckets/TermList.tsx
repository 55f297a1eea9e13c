import type { ReactNode } from "react";
import type { Area } from "@/charts/Chart";
import { formatCount } from "@/text/format";
import type { Graph } from "./graph";
import { Link } from "./Link";
import { formatAddend, formatFactor, formatValue, splitByBase } from "./moves";
import { NODE_HEIGHT, NodeLabel } from "./NodeLabel";
import { formatTerm } from "./narration";
import type { TracebackStep } from "./traceback";

const NODE_WIDTH = 82;
const BOTTOM_MARGIN = 12;
const MIN_CELL = { width: 160, height: 64 };

interface Props extends Area {
  graph: Graph;
  steps: TracebackStep[];
  stepIndex: number;
}

/** The trace-back in reading order: each running value, with the term that it adds above it. The
 * rows scroll to keep the step `stepIndex` in view. */
export function TermList({ graph, steps, stepIndex, width, height }: Props): ReactNode {
  const columnCount = Math.max(1, Math.floor(width / MIN_CELL.width));
  const rowCount = Math.max(1, Math.floor(height / MIN_CELL.height));
  const cell = { width: width / columnCount, height: (height - BOTTOM_MARGIN) / rowCount };
  const first = columnCount * Math.max(0, Math.floor(stepIndex / columnCount) - rowCount + 1);
  const linkLength = cell.width - NODE_WIDTH - 2;

  return (
    <g className="search-diagram search-terms">
      {steps.slice(first, first + rowCount * columnCount).map((step, offset) => {
        const index = first + offset;
        const left = cell.width * (offset % columnCount);
        const y = cell.height * (Math.floor(offset / columnCount) + 0.5);
        const x = linkLength + NODE_WIDTH / 2;
        return (
          <g key={index} transform={`translate(${left},${y})`} data-current={index === stepIndex}>
            {index > stepIndex ? (
              <rect
                className="slot"
                x={linkLength}
                y={-NODE_HEIGHT / 2}
                width={NODE_WIDTH}
                height={NODE_HEIGHT}
                rx={NODE_HEIGHT / 2}
              />
            ) : (
              <>
                <g className="search-link">
                  <Link
                    path={`M-2,0H${linkLength}`}
                    segments={splitByBase(graph.bases, step.gap)}
                  />
                </g>
                <text className="search-move" x={linkLength / 2} y={index ? -6 : 4}>
                  {index === 0 ? "Start from" : `×${formatFactor(graph.bases, step.gap)} `}
                  {index > 0 && (
                    <tspan fill="var(--add)">{formatAddend(step.term?.digit ?? 0)}</tspan>
                  )}
                </text>
                <text className="search-term" x={x} y={-16} data-exponents={step.term?.exponents}>
                  {formatTerm(graph, step)}
                </text>
                <NodeLabel
                  centre={[x, 0]}
                  width={NODE_WIDTH}
                  text={formatValue(step.value)}
                  state={index === stepIndex ? "winning" : "expanded"}
                  isCurrent={index === stepIndex}
                />
                <text className="axis" x={x} y={25}>
                  {step.term ? `term ${formatCount(index + 1)}` : "the scalar"}
                </text>
              </>
            )}
          </g>
        );
      })}
    </g>
  );
}
