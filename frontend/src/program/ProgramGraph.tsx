import "./program.css";
import type { Result } from "@core/types";
import { max, range } from "d3-array";
import { memo, type ReactNode } from "react";
import { Chart } from "@/charts/Chart";
import { FAMILIES, type Family, familyColour, familyName, familyOf } from "@/charts/colours";
import { Scroller } from "@/charts/DataTable";
import { Figure } from "@/charts/Figure";
import { tooltip } from "@/charts/tooltip";
import { Empty } from "@/controls/states";
import { isExponentiation } from "@/query/pricing";
import { useCatalog } from "@/state/calls";
import { getOrigin } from "@/state/origin";
import { formatCost, formatCount } from "@/text/format";
import { type Layout, layOutProgram, type Row } from "./layout";
import {
  formatStatement,
  formatTemporaries,
  formatValue,
  getColumnName,
  type Notation,
} from "./statements";

const ROW_HEIGHT = 18;
const HEADER_HEIGHT = 22;
const MAX_COLUMN_WIDTH = 24;
/** Narrower columns have no room for their names. */
const MIN_NAMED_COLUMN_WIDTH = 17;
const MIN_COLUMN_WIDTH = 7;
const CHARACTER_WIDTH = 7.3;
const LIVE_COUNT_WIDTH = 34;
const MIN_VALUE_LENGTH = 9;
/** A longer program is drawn up to this row; its table exports are whole. */
const MAX_ROW_COUNT = 500;

const POWER_NAMES: Partial<Record<Family, string>> = { dbl: "squaring", add: "multiplication" };

const getFamily = ({ step }: Row): Family => familyOf(step.operation.replace(/^(table|coz)_/, ""));

const formatLiveNames = ({ liveColumns }: Row, notation: Notation): string =>
  liveColumns.map((column) => getColumnName(column, notation)).join(" ");

interface DiagramProps {
  layout: Layout;
  notation: Notation;
  unit: string;
  width: number;
}

function Diagram({ layout, notation, unit, width }: DiagramProps): ReactNode {
  const rows = layout.rows.slice(0, MAX_ROW_COUNT);
  const statements = rows.map((row) => formatStatement(row, notation));
  const columnCount = notation.inputCount + layout.temporaryCount;
  const statementWidth = CHARACTER_WIDTH * (2 + (max(statements, ({ length }) => length) ?? 0));
  const sharedWidth = width - statementWidth - LIVE_COUNT_WIDTH;
  const fittingWidth = (sharedWidth - (MIN_VALUE_LENGTH + 2) * CHARACTER_WIDTH) / columnCount;
  const hasValues = fittingWidth >= MIN_COLUMN_WIDTH;
  const columnWidth = Math.min(
    MAX_COLUMN_WIDTH,
    hasValues ? fittingWidth : (sharedWidth - 12) / columnCount,
  );
  const statementLeft = columnCount * columnWidth + 12;
  const valueLength = Math.min(21, Math.floor((sharedWidth - statementLeft) / CHARACTER_WIDTH));
  const getX = (column: number) => (column + 0.5) * columnWidth;
  const getY = (index: number) => (Math.min(index, rows.length - 0.5) + 0.5) * ROW_HEIGHT;
  const labelStride = Math.ceil(MIN_NAMED_COLUMN_WIDTH / columnWidth);

  return (
    <>
      <g className="axis" transform="translate(0,-7)">
        {range(0, columnCount, labelStride).map((column) => (
          <text key={column} x={getX(column)} textAnchor="middle">
            {getColumnName(column, notation)}
          </text>
        ))}
        <text x={statementLeft}>Step</text>
        {hasValues && (
          <text x={statementLeft + statementWidth}>
            {notation.isPower ? "Exponent" : "Multiple"}
          </text>
        )}
        <text x={width} textAnchor="end">
          Live
        </text>
      </g>
      <g stroke="var(--edge)" strokeWidth={Math.min(3, columnWidth / 3)} strokeLinecap="round">
        {layout.inputLastUses.map((lastUse, column) => (
          <path key={column} d={`M${getX(column)},0V${getY(lastUse)}`} />
        ))}
        {rows.map(
          ({ column, lastUse }, index) =>
            column !== undefined && (
              <path key={index} d={`M${getX(column)},${getY(index)}V${getY(lastUse)}`} />
            ),
        )}
      </g>
      {rows.map((row, index) => {
        const { column, operands, repeatCount } = row;
        const colour = familyColour(getFamily(row));
        const describeRow = () => (
          <>
            <b className="mono">{statements[index]}</b>
            <p className="mono">{formatValue(row, notation, 60)}</p>
            <p className="note">
              Live: {formatLiveNames(row, notation) || "none"}. Cost so far:{" "}
              {formatCost(row.step.cost, unit)}.
            </p>
          </>
        );
        return (
          <g
            key={index}
            className="program-row"
            transform={`translate(0,${getY(index)})`}
            {...tooltip(describeRow)}
          >
            <rect y={-ROW_HEIGHT / 2} width={width} height={ROW_HEIGHT} />
            {column !== undefined && (
              <g fill={colour} stroke={colour}>
                {operands.map((operand, side) => (
                  <g key={side}>
                    <path d={`M${getX(operand.column)},0H${getX(column)}`} strokeWidth={1.3} />
                    <circle cx={getX(operand.column)} r={1.8} />
                  </g>
                ))}
                {repeatCount > 1 ? (
                  <rect x={getX(column) - 3.5} y={-6.5} width={7} height={13} rx={3.5} />
                ) : (
                  <circle cx={getX(column)} r={3.8} />
                )}
              </g>
            )}
            <text x={statementLeft} dy="0.33em">
              {statements[index]}
            </text>
            {hasValues && (
              <text x={statementLeft + statementWidth} dy="0.33em" fill="var(--muted)">
                {formatValue(row, notation, valueLength)}
              </text>
            )}
            <text
              className="live-count"
              x={width - 4}
              dy="0.33em"
              textAnchor="end"
              fill={row.liveColumns.length < layout.temporaryCount ? "var(--muted)" : undefined}
            >
              {row.liveColumns.length}
            </text>
          </g>
        );
      })}
    </>
  );
}

/** Draws the `steps` of `result` as a data-flow graph, with a column for each temporary. */
export const ProgramGraph = memo(({ result }: { result: Result }): ReactNode => {
  const isPower = isExponentiation(useCatalog(), getOrigin(result)?.request ?? {});
  const notation = { isPower, inputCount: result.scalars.length };
  const layout = layOutProgram(result.steps ?? [], notation.inputCount);
  const { rows, temporaryCount } = layout;
  if (rows.length === 0) return <Empty title="The program has no steps" />;

  const summary = formatTemporaries(temporaryCount);
  const families = new Set(rows.map(getFamily));
  return (
    <Figure
      title="The program, step by step"
      subtitle={`It needs ${summary}. A vertical line is a value, live until its last use. A long mark is a repeated step.`}
      caption={
        rows.length > MAX_ROW_COUNT &&
        `Only the first ${MAX_ROW_COUNT} of ${formatCount(rows.length)} rows are drawn.`
      }
      source={[result]}
      legend={FAMILIES.filter((family) => families.has(family)).map((family) => ({
        label: (isPower && POWER_NAMES[family]) || familyName(family),
        colour: familyColour(family),
        shape: "dot",
      }))}
      table={(format) => ({
        caption: "",
        headers: [
          "Step",
          "Operations",
          isPower ? "Exponent" : "Multiple",
          "Live temporaries",
          `Cost so far (${result.unit})`,
        ],
        rows: rows.map((row) => [
          formatStatement(row, notation),
          row.repeatCount,
          formatValue(row, notation, format === "csv" ? Number.POSITIVE_INFINITY : 21),
          formatLiveNames(row, notation),
          row.step.cost,
        ]),
      })}
    >
      <div className="program-graph">
        <Scroller label="Rows of the program">
          <Chart
            label={`A program of ${formatCount(rows.length)} rows with ${summary}`}
            height={HEADER_HEIGHT + ROW_HEIGHT * Math.min(rows.length, MAX_ROW_COUNT)}
            margin={{ top: HEADER_HEIGHT, right: 4, bottom: 0, left: 0 }}
          >
            {({ width }) => (
              <Diagram layout={layout} notation={notation} unit={result.unit} width={width} />
            )}
          </Chart>
        </Scroller>
      </div>
    </Figure>
  );
});
