/** The app's own views, under the names by which a lesson shows them. */
import type { Comparison, DatapathRun, Result, UnitRun, Variant } from "@core/types";
import { type ReactNode, useState } from "react";
import { CostMatrix } from "@/chain/CostMatrix";
import { DigitStrip } from "@/chain/DigitStrip";
import { HornerForm } from "@/chain/HornerForm";
import { TermHighlight } from "@/chain/highlight";
import { Ranking } from "@/chain/Ranking";
import { Staircase } from "@/chain/Staircase";
import { StepThrough } from "@/chain/StepThrough";
import { TextField } from "@/controls/fields";
import { Player } from "@/controls/Player";
import { Slider } from "@/controls/Slider";
import { KoblitzWalk } from "@/koblitz/KoblitzWalk";
import { ProgramGraph } from "@/program/ProgramGraph";
import { SearchHistory } from "@/program/SearchHistory";
import { Tradeoff } from "@/program/Tradeoff";
import { SearchPlayer } from "@/search/SearchPlayer";
import { useCatalog } from "@/state/calls";
import { useParameter } from "@/state/urlState";
import { Pass } from "../hardware/Pass";
import { UnitPlayer } from "../hardware/UnitPlayer";
import type { ViewName } from "./exhibitRules";
import { type Facts, fill, type KnobValues, type LessonBody, type Request } from "./facts";
import { Hops } from "./figures/Hops";
import { Prices } from "./figures/Prices";
import { Suspects, Trace } from "./figures/Trace";
import type { Exhibit, Knob } from "./lesson";
import { Puzzle } from "./puzzle/Puzzle";

/** What the calls named in `of` answered and asked. */
interface Shown {
  answers: unknown[];
  bodies: LessonBody[];
  title?: string;
  mode?: string;
}

const resultsOf = ({ answers }: Shown): Result[] =>
  (answers as (Result | Comparison)[]).flatMap((one) => ("results" in one ? one.results : one));
const getFirstResult = (shown: Shown): Result => resultsOf(shown)[0] as Result;
const first = <Answer,>({ answers }: Shown): Answer => answers[0] as Answer;
const titled = ({ title }: Shown) => (title ? { title } : {});
const startOf = ({ mode }: Shown) => (mode === "end" ? "end" : "beginning");

function split({ method, options, steps, ...query }: LessonBody = { scalars: [] }) {
  return { query, variant: { method, options } as Variant };
}

function Matrix(shown: Shown): ReactNode {
  const { models } = useCatalog();
  const rows = (shown.answers as Comparison[]).map(({ results }, index) => {
    const id = shown.bodies[index]?.model;
    const model = models.find((one) => one.id === id);
    return { model: model ?? { id: String(index), name: `Prices ${index + 1}` }, results };
  });
  return <CostMatrix rows={rows} {...titled(shown)} />;
}

function Unit(shown: Shown): ReactNode {
  const [position, setPosition] = useState(0);
  const props = { request: shown.bodies[0] ?? { scalars: [] }, position, onPosition: setPosition };
  return <UnitPlayer run={first<UnitRun>(shown)} {...props} brief />;
}

function Words(shown: Shown): ReactNode {
  const unit = first<DatapathRun>(shown);
  const step = unit.steps[0];
  const length = step ? step.end - step.start : 0;
  const [elapsed, setElapsed] = useState(shown.mode === "end" ? length : 0);
  return (
    step && (
      <Pass unit={unit} step={step} elapsed={elapsed}>
        {shown.mode !== "still" && (
          <Player label="Cycle" position={elapsed} length={length} onChange={setElapsed} />
        )}
      </Pass>
    )
  );
}

function OwnPuzzle({ bodies: [body] }: Shown): ReactNode {
  const [moves, setMoves] = useParameter("moves", "");
  return <Puzzle request={body ?? { scalars: [] }} moves={moves} onMoves={setMoves} />;
}

const VIEWS: Record<ViewName, (shown: Shown) => ReactNode> = {
  ranking: (shown) => <Ranking results={resultsOf(shown)} percentage="saving" {...titled(shown)} />,
  digits: (shown) => <DigitStrip results={resultsOf(shown)} />,
  staircase: (shown) => (
    <Staircase result={getFirstResult(shown)} others={resultsOf(shown).slice(1)} />
  ),
  steps: (shown) => <StepThrough result={first(shown)} />,
  formula: (shown) => <HornerForm result={getFirstResult(shown)} />,
  program: (shown) => <ProgramGraph result={first(shown)} />,
  tradeoff: (shown) => <Tradeoff result={first(shown)} />,
  history: (shown) => <SearchHistory source={first(shown)} />,
  matrix: Matrix,
  prices: (shown) => <Prices models={shown.answers as never} {...titled(shown)} />,
  hops: (shown) => <Hops run={first(shown)} mode={shown.mode} {...titled(shown)} />,
  search: (shown) => (
    <SearchPlayer
      query={split(shown.bodies[0]).query}
      searches={shown.bodies.map((body) => split(body).variant)}
      start={startOf(shown)}
    />
  ),
  walk: (shown) => <KoblitzWalk {...split(shown.bodies[0])} start={startOf(shown)} />,
  unit: Unit,
  words: Words,
  trace: (shown) => <Trace of={first(shown)} read={shown.mode === "read"} {...titled(shown)} />,
  suspects: (shown) => <Suspects leak={first(shown)} />,
  puzzle: OwnPuzzle,
};

interface Props {
  exhibits: Exhibit[];
  facts: Facts;
  requests: Record<string, Request>;
  knobs: Record<string, Knob>;
  turned: KnobValues;
  onTurn: (turned: KnobValues) => void;
}

function KnobControl({ name, knobs, turned, onTurn }: Props & { name: string }): ReactNode {
  const knob = knobs[name] as Knob;
  const { label, min = 0, max } = knob;
  const value = turned[name] ?? knob.value;
  const onChange = (next: number | string) => onTurn({ ...turned, [name]: next });
  return max === undefined ? (
    <TextField label={label} value={String(value)} onChange={onChange} />
  ) : (
    <Slider label={`${label}:`} value={Number(value)} min={min} max={max} onChange={onChange} />
  );
}

export function Exhibits(props: Props): ReactNode {
  const { exhibits, facts, requests } = props;
  return (
    <TermHighlight>
      {exhibits.map(({ view, of, knobs, title, mode }, index) => {
        const View = VIEWS[view as ViewName];
        return (
          <div key={index} className="learn-exhibit stack">
            {knobs.length > 0 && (
              <div className="row">
                {knobs.map((name) => (
                  <KnobControl key={name} name={name} {...props} />
                ))}
              </div>
            )}
            <View
              answers={of.map((name) => facts[name])}
              bodies={of.map((name) => requests[name]?.body ?? { scalars: [] })}
              title={title && fill(title, facts)}
              mode={mode}
            />
          </div>
        );
      })}
    </TermHighlight>
  );
}
