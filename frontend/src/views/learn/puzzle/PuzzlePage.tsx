import { call } from "@core/client";
import type { PuzzlePosition } from "@core/types";
import { Dice5, Link2, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Ranking } from "@/chain/Ranking";
import { Staircase } from "@/chain/Staircase";
import { Button } from "@/controls/Button";
import { TextField } from "@/controls/fields";
import { Player } from "@/controls/Player";
import { Popover } from "@/controls/Popover";
import { Answer, errorAt } from "@/controls/states";
import ShareLink from "@/presenting/ShareLink";
import { Article } from "@/shell/Article";
import { useCall } from "@/state/calls";
import { setParameters, useParameter } from "@/state/urlState";
import { Prices } from "../figures/Prices";
import { Board } from "./Puzzle";
import { codeOf } from "./position";

const FIRST_PUZZLE = "831";
const SIZES = { Easy: 7, Medium: 10, Hard: 14 };

const pose = (n: string) => setParameters({ n, moves: undefined, replay: undefined });

async function poseRandom(bits: number): Promise<void> {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const request = { bits, seed, sampling: "top-bit" } as const;
  pose(String((await call("sample", request)).scalars[0]));
}

function ShareButton(props: { label: string; icon: typeof Play; query: Record<string, string> }) {
  const { label, icon, query } = props;
  const url = new URL(`#/learn/puzzle?${new URLSearchParams(query)}`, location.href).href;
  return (
    <Popover label={label} trigger={<Button icon={icon}>{label}</Button>}>
      <ShareLink url={url} />
    </Popover>
  );
}

function Outcome({ position: { score, prices } }: { position: PuzzlePosition }): ReactNode {
  const own = score?.results.find(({ method }) => method === "own");
  if (!score || !own) {
    return <Prices models={[{ prices: { ...prices }, unit: "M" }]} title="What a move costs" />;
  }
  return (
    <div className="stack">
      <Ranking title="You and the algorithms" results={score.results} selected={own} />
      <Staircase result={own} others={score.results.filter(({ optimal }) => optimal)} />
    </div>
  );
}

export function PuzzlePage(): ReactNode {
  const [n] = useParameter("n", FIRST_PUZZLE);
  const [moves] = useParameter("moves", "");
  const [replay] = useParameter("replay", "");
  const [prices] = useParameter<Record<string, number>>("prices", {});
  const request = { scalars: [n], prices };
  const state = useCall("puzzle", { ...request, moves });
  const recorded = useCall("puzzle", replay ? { ...request, moves: replay } : null).data;
  const replaying = recorded && replay.startsWith(moves) ? recorded.path : undefined;
  const puzzle = { n, ...(Object.keys(prices).length > 0 && { prices: JSON.stringify(prices) }) };

  return (
    <Article
      title="Match the optimum"
      lede="Take the number down to 1. Each move writes it as twice or three times a smaller number, perhaps plus or minus 1. Read from the bottom up, your moves are a chain: make it as cheap as any chain can be."
    >
      <div className="row top puzzle-setup">
        <TextField
          label="The number"
          size={9}
          inputMode="numeric"
          value={n}
          onChange={pose}
          error={errorAt(state.error, "scalars")}
        />
        {Object.entries(SIZES).map(([name, bits]) => (
          <Button key={name} icon={Dice5} onClick={() => poseRandom(bits)}>
            {name}
          </Button>
        ))}
        <ShareButton label="Set it for a class" icon={Link2} query={puzzle} />
        {state.data?.score && (
          <ShareButton label="Share a replay" icon={Play} query={{ ...puzzle, replay: moves }} />
        )}
      </div>
      <Answer of={state}>
        {(position) => (
          <div className="columns">
            <div className="stack">
              {replaying && (
                <div>
                  <p className="label">
                    A replay. Press play, or take over with a move of your own.
                  </p>
                  <Player
                    label="Move"
                    position={position.path.length}
                    length={replaying.length}
                    rate={1}
                    onChange={(length) =>
                      setParameters(
                        { moves: codeOf(replaying.slice(0, length)) },
                        { replace: true },
                      )
                    }
                  />
                </div>
              )}
              <Board
                position={position}
                onMoves={(next) => setParameters({ moves: next || undefined, replay: undefined })}
              />
            </div>
            <Outcome position={position} />
          </div>
        )}
      </Answer>
      {state.error && moves && (
        <div>
          <Button onClick={() => pose(n)}>Start this puzzle afresh</Button>
        </div>
      )}
    </Article>
  );
}
