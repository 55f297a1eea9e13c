import type { PuzzleMove, PuzzlePosition, PuzzleRequest } from "@core/types";
import "./puzzle.css";
import { Lightbulb, RotateCcw, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { baseColour } from "@/charts/colours";
import { Button } from "@/controls/Button";
import { Answer } from "@/controls/states";
import { useCall } from "@/state/calls";
import { formatNumber, plural } from "@/text/format";
import { codeOf } from "./position";

const inM = (price: number): string => `${formatNumber(price)}\u00a0M`;

/** "2 × 14 + 1", in the colours of its operations. */
function Split({ move: { base, to, digit } }: { move: PuzzleMove }): ReactNode {
  return (
    <span className="puzzle-split number">
      <span style={{ borderColor: baseColour(base) }}>{base} ×</span> <b>{to}</b>{" "}
      {digit !== 0 && <span style={{ borderColor: "var(--add)" }}>{digit > 0 ? "+" : "−"} 1</span>}
    </span>
  );
}

function hintFor({ path, choices, reachable, optimum }: PuzzlePosition): string {
  const slip = path.find(({ loss }) => loss > 0);
  const best = choices.filter(({ loss }) => loss === 0);
  const advice = `go to ${best.map(({ to }) => to).join(" or ")}`;
  if (!slip) return `You can still match the optimum: ${advice}.`;
  return `The optimum, ${inM(optimum)}, slipped away at ${slip.from}. Undo back to there, or ${advice} and finish at ${inM(reachable)}.`;
}

function Verdict({ spent, optimum, score }: PuzzlePosition): ReactNode {
  if (!score) return null;
  const { heuristics, beaten, tied } = score;
  return (
    <>
      <b className={spent === optimum ? "good" : undefined}>
        {spent === optimum
          ? `You matched the optimum: ${inM(spent)}.`
          : `${inM(spent)}, which is ${inM(spent - optimum)} above the optimum.`}
      </b>{" "}
      You beat {beaten} of the {plural(heuristics, "heuristic")}
      {tied > 0 && ` and tied with ${tied}`}.
    </>
  );
}

interface BoardProps {
  position: PuzzlePosition;
  onMoves: (moves: string) => void;
}

export function Board({ position, onMoves }: BoardProps): ReactNode {
  const { path, choices, value, spent, optimum, score } = position;
  const moves = codeOf(path);
  const [hintedAt, setHintedAt] = useState<string>();
  const hinted = !score && hintedAt === `${value} ${moves}`;
  const back = (length: number) => onMoves(codeOf(path.slice(0, length)));

  return (
    <section className="puzzle stack" aria-label="Puzzle">
      <div className="puzzle-budget">
        <span>
          Spent <b className="number">{inM(spent)}</b>
        </span>
        <span className="note number">Optimum {inM(optimum)}</span>
        <span className="puzzle-meter" aria-hidden>
          <span style={{ width: `${Math.min(100, (80 * spent) / optimum)}%` }} />
        </span>
      </div>
      <ol className="puzzle-path" aria-label="Moves">
        {path.map((move) => (
          <li key={move.from}>
            <span className="number">{move.from} =</span>
            <Split move={move} />
            <span className="note number">
              {score && move.loss > 0 && <span className="bad">{inM(move.loss)} lost · </span>}
              {inM(move.price)}
            </span>
          </li>
        ))}
        {!score && (
          <li className="puzzle-turn">
            <b className="number">{value} =</b>
            <div className="puzzle-choices">
              {choices.map((move, index) => (
                <Button
                  key={index}
                  data-hinted={hinted && move.loss === 0}
                  onClick={() => onMoves(moves + move.code)}
                >
                  <Split move={move} /> <span className="note">{inM(move.price)}</span>
                </Button>
              ))}
            </div>
          </li>
        )}
      </ol>
      <p role="status">{hinted ? hintFor(position) : <Verdict {...position} />}</p>
      <div className="row">
        <Button icon={Undo2} disabled={path.length === 0} onClick={() => back(-1)}>
          Undo
        </Button>
        {!score && (
          <Button icon={Lightbulb} onClick={() => setHintedAt(`${value} ${moves}`)}>
            Hint
          </Button>
        )}
        <Button kind="quiet" icon={RotateCcw} disabled={path.length === 0} onClick={() => back(0)}>
          Restart
        </Button>
      </div>
    </section>
  );
}

/** The board alone, for a lesson. `request` holds the puzzle's number and prices. */
export function Puzzle(props: {
  request: PuzzleRequest;
  moves: string;
  onMoves: BoardProps["onMoves"];
}) {
  const state = useCall("puzzle", { ...props.request, moves: props.moves });
  return (
    <Answer of={state}>
      {(position) => <Board position={position} onMoves={props.onMoves} />}
    </Answer>
  );
}
