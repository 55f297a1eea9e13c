import type { Result, Traced } from "@core/types";
import { bisectRight, max } from "d3-array";
import { type ReactNode, useMemo } from "react";
import { Figure } from "@/charts/Figure";
import type { Choice } from "@/controls/fields";
import { Segmented } from "@/controls/Segmented";
import { Empty } from "@/controls/states";
import {
  PersistenceScope,
  type Start,
  usePersistedState,
  usePosition,
} from "@/state/usePersistedState";
import { formatCost, plural } from "@/text/format";
import { recordBuckets } from "./buckets/recording";
import { Controls } from "./Controls";
import { recordGreedy } from "./greedy";
import { recordGrid } from "./grid";
import type { Recording, StepUnit } from "./trace";
import { useReadablePosition, useSpeed } from "./useSpeed";
import { Outcome } from "./wording";

const STEP_UNITS: Choice<StepUnit>[] = [
  { value: "node", label: "Node" },
  { value: "bucket", label: "Bucket" },
  { value: "pruning", label: "Pruning" },
  { value: "term", label: "Term" },
];

interface Run {
  request: object;
  answer: Traced;
}

function createRecording({ trace, ...result }: Traced): Recording | null {
  if (trace.events.length === 0 || trace.kind === "none") return null;
  if (trace.kind === "grid") return recordGrid(result, trace);
  return trace.kind === "greedy" ? recordGreedy(result, trace) : recordBuckets(result, trace);
}

function NoSearch({ result }: { result: Result }): ReactNode {
  return (
    <Empty title="There is nothing to search">
      <p>
        <Outcome result={result} />
      </p>
    </Empty>
  );
}

interface SceneProps {
  recording: Recording;
  position: number;
  unit: StepUnit;
  speed: string;
}

function Scene({ recording, position, unit, speed }: SceneProps): ReactNode {
  // The held position can belong to the recording before this one.
  const readablePosition = Math.min(
    useReadablePosition(position, speed),
    recording.work.length - 1,
  );
  return (
    <>
      <div className="search-narration">
        <p>{recording.narrate(readablePosition, unit)}</p>
        <span className="note number">
          {plural(recording.work[position] ?? 0, recording.candidate)}
        </span>
      </div>
      {recording.draw(position, unit, readablePosition)}
    </>
  );
}

export function SingleSearch({ run, start }: { run: Run; start: Start }): ReactNode {
  const { request, answer: result } = run;
  const recording = useMemo(() => createRecording(result), [result]);
  const length = (recording?.work.length ?? 1) - 1;
  const [position, setPosition] = usePosition(length, start);
  const [chosenUnit, setUnit] = usePersistedState<string>("by", "node");
  const unit = STEP_UNITS.find(({ value }) => value === chosenUnit)?.value ?? "node";
  const stops = useMemo(() => recording?.listStops?.(unit), [recording, unit]);
  const [speed, setSpeed] = useSpeed(stops ? "steady" : "whole");
  if (!recording) return <NoSearch result={result} />;

  return (
    <>
      <Controls
        label="Step"
        position={position}
        length={length}
        stops={stops}
        speed={speed}
        onSpeed={setSpeed}
        onChange={setPosition}
      >
        {stops && (
          <div className="search-step-unit">
            <Segmented label="Step by" value={unit} choices={STEP_UNITS} onChange={setUnit} />
          </div>
        )}
      </Controls>
      <Figure
        title={result.label}
        source={[result]}
        request={{ call: "recode", body: request }}
        {...recording.frame}
      >
        <Scene recording={recording} position={position} unit={unit} speed={speed} />
      </Figure>
    </>
  );
}

/** Names each class when they differ, since a gap between classes is not a gap to one optimum. */
function describeRaceOutcome(results: Result[]): string {
  const [winner, loser] = results.toSorted((a, b) => (a.cost?.total ?? 0) - (b.cost?.total ?? 0));
  if (!winner?.cost || !loser?.cost) return "";
  const gap = loser.cost.total - winner.cost.total;
  if (gap === 0) return "The two chains cost the same.";
  const outcome = `${winner.label} finds the cheaper chain, by ${formatCost(gap, winner.unit)}`;
  if (winner.class === loser.class) return `${outcome}.`;
  return `${outcome}, but in another class (${winner.class}) than its rival’s (${loser.class}).`;
}

/** Two searches on one clock, as one figure. */
export function Race({ runs, start }: { runs: Run[]; start: Start }): ReactNode {
  const results = runs.map(({ answer }) => answer);
  const recordings = useMemo(() => runs.map(({ answer }) => createRecording(answer)), [runs]);
  const totalWork = recordings.map((recording) => recording?.work.at(-1) ?? 0);
  const length = max(totalWork) ?? 0;
  const [clock, setClock] = usePosition(length, start);
  const [speed, setSpeed] = useSpeed("whole");
  const buildTable = () => ({
    headers: ["Search", "Class", "Terms", `Cost (${results[0]?.unit})`, "Candidates examined"],
    rows: results.map((result, index) => [
      result.label,
      result.class,
      result.terms.length,
      result.cost?.total,
      totalWork[index],
    ]),
  });

  return (
    <>
      <Controls
        label="Candidates examined"
        position={clock}
        length={length}
        onChange={setClock}
        speed={speed}
        onSpeed={setSpeed}
      />
      <Figure
        title={results.map(({ label }) => label).join(" against ")}
        subtitle="Both run on one clock: the candidates examined. These differ in time: a grid’s cells are filled many at once."
        caption={recordings
          .map((recording) => recording?.frame.caption || "")
          .join(" ")
          .trim()}
        source={results}
        request={runs.map(({ request }) => ({ call: "recode", body: request }))}
        table={buildTable}
      >
        <p className="search-verdict">{clock === length && describeRaceOutcome(results)}</p>
        <div className="columns search-race">
          {results.map((result, index) => {
            const recording = recordings[index];
            if (!recording) return <NoSearch key={index} result={result} />;
            const position = bisectRight(recording.work, clock) - 1;
            return (
              <section
                key={index}
                className="search-picture"
                aria-label={`${index + 1}: ${result.label}`}
              >
                <p className="label">{result.label}</p>
                <PersistenceScope index={index}>
                  <Scene recording={recording} position={position} unit="node" speed={speed} />
                </PersistenceScope>
              </section>
            );
          })}
        </div>
      </Figure>
    </>
  );
}
