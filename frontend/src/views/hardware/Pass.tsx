import type { DatapathRun, PascalTape, UnitStep, WordStep } from "@core/types";
import "./hardware.css";
import { range } from "d3-array";
import type { ReactNode } from "react";
import { baseColour } from "@/charts/colours";
import { Scroller } from "@/charts/DataTable";
import { Figure } from "@/charts/Figure";
import { Swatch } from "@/charts/Legend";
import { plural } from "@/text/format";
import { finding, stepTitle } from "./unit";

const MOST_ROWS = 7;

interface RowsProps {
  unit: DatapathRun;
  step: UnitStep;
  /** The words in sight, each with its position in the register. */
  rows: [number, WordStep][];
  /** How many words have gone through. */
  done: number;
}

function Cells({ values }: { values: number[] }): ReactNode {
  return (
    <span className="unit-bits">
      {values.map((value, index) => (
        <span key={index} data-zero={value === 0}>
          {value}
        </span>
      ))}
    </span>
  );
}

function Bits({ word, width }: { word: number; width: number }): ReactNode {
  return <Cells values={range(width - 1, -1, -1).map((bit) => (word >> bit) & 1)} />;
}

function WordRow(props: { at: number; done: number; children: ReactNode }): ReactNode {
  const { at, done, children } = props;
  return (
    <tr aria-current={at === done - 1 && "step"} data-pending={at >= done}>
      <th scope="row">word {at}</th>
      {children}
    </tr>
  );
}

function TestRows({ unit, step, rows, done, finished }: RowsProps & { finished: boolean }) {
  const totals = step.words?.[done - 1]?.totals;
  const footer = (name: string, values?: number[]) => (
    <tr>
      <th scope="row" colSpan={2} className="numeric">
        {name}
      </th>
      {unit.tapes.map(({ base }, index) => (
        <td key={base} className="numeric">
          <b>{values?.[index]}</b>
        </td>
      ))}
    </tr>
  );
  return (
    <>
      <thead>
        {unit.tapes.map(({ base, weights }, index) => (
          <tr key={base} className="unit-tape">
            <th scope="row">
              <Swatch colour={baseColour(base)} />
              tape {base}
            </th>
            <td>
              <Cells values={weights.toReversed()} />
            </td>
            {unit.tapes.map((column) =>
              index === unit.tapes.length - 1 ? (
                <th key={column.base} scope="col" className="numeric">
                  for {column.base}
                </th>
              ) : (
                <td key={column.base} />
              ),
            )}
          </tr>
        ))}
      </thead>
      <tbody>
        {rows.map(([at, { word, sums = [] }]) => (
          <WordRow key={at} at={at} done={done}>
            <td>
              <Bits word={word} width={unit.word_bits} />
            </td>
            {sums.map((sum, index) => (
              <td key={index} className="numeric">
                {at < done && sum}
              </td>
            ))}
          </WordRow>
        ))}
      </tbody>
      {unit.tapes.length > 0 && (
        <tfoot>
          {footer("Total so far", totals)}
          {footer("Remainder", finished ? step.remainders : undefined)}
        </tfoot>
      )}
    </>
  );
}

function RewriteRows({ unit, step, rows, done }: RowsProps): ReactNode {
  const inDecimal = step.kind === "divide";
  const shown = (word: number) => (inDecimal ? word : <Bits word={word} width={unit.word_bits} />);
  const wordClass = inDecimal ? "numeric" : undefined;
  const carries = step.kind !== "shift";
  return (
    <>
      <thead>
        <tr>
          <th scope="col">Register</th>
          <th scope="col" className={wordClass}>
            Before
          </th>
          {inDecimal && (
            <th scope="col" className="numeric">
              Less carry
            </th>
          )}
          <th scope="col" className={wordClass}>
            After
          </th>
          {carries && (
            <th scope="col" className="numeric">
              {inDecimal ? "New carry" : "Carry"}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(([at, { word, result = 0, carry_in, carry_out }]) => (
          <WordRow key={at} at={at} done={done}>
            <td className={wordClass}>{shown(word)}</td>
            {inDecimal && <td className="numeric">{at <= done && carry_in}</td>}
            <td className={wordClass}>
              <span data-waiting={at >= done}>{shown(result)}</span>
            </td>
            {carries && <td className="numeric">{at < done && carry_out}</td>}
          </WordRow>
        ))}
      </tbody>
    </>
  );
}

function explanation(
  { kind, base, digit = 0 }: UnitStep,
  tapes: PascalTape[],
  bits: number,
): string {
  const inverse = tapes.find((tape) => tape.base === base)?.inverse;
  return {
    test: "Each 1 in a word adds the tape’s weight above it. The total leaves the same remainder as the whole number.",
    shift: "Each word moves right, and takes its top bits from the next word.",
    divide: `Subtract the carry, multiply by ${inverse} (the inverse of ${base}), and keep the low ${bits} bits.`,
    select: "No base divides the number, so the selection function chooses a neighbour.",
    adjust: `The ${digit > 0 ? "borrow" : "carry"} ripples up from the lowest word.`,
  }[kind];
}

interface Props {
  unit: DatapathRun;
  step: UnitStep;
  /** Cycles into the step. */
  elapsed: number;
  title?: string;
  children?: ReactNode;
}

/** One pass of the register through a circuit, a word a cycle. */
export function Pass({ unit, step, elapsed, title, children }: Props): ReactNode {
  const { words = [] } = step;
  const cycles = step.end - step.start;
  const finished = elapsed >= cycles;
  const done = finished ? words.length : Math.min(words.length, elapsed);
  const first = Math.max(0, Math.min(done - 4, words.length - MOST_ROWS));
  const rows = [...words.entries()].slice(first, first + MOST_ROWS);
  const found = step.kind === "test" && finished ? `: ${finding(step, unit.tapes)}` : "";
  const draining = !finished && words.length > 0 && elapsed > words.length;

  return (
    <Figure
      source={[unit]}
      title={title ?? stepTitle(step) + found}
      subtitle={explanation(step, unit.tapes, unit.word_bits)}
      caption={`Cycle ${elapsed} of ${cycles}${draining ? ": the pipeline empties" : ""}. The register has ${plural(unit.words, "word")} of ${unit.word_bits} bits, lowest first.`}
    >
      <Scroller label={`Words: ${title ?? stepTitle(step)}`}>
        {words.length > 0 && (
          <table className="table unit-words">
            {step.kind === "test" ? (
              <TestRows unit={unit} step={step} rows={rows} done={done} finished={finished} />
            ) : (
              <RewriteRows unit={unit} step={step} rows={rows} done={done} />
            )}
          </table>
        )}
      </Scroller>
      {children}
    </Figure>
  );
}
