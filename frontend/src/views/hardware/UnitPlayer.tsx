import type { HardwareRequest, UnitRun } from "@core/types";
import type { ReactNode } from "react";
import { Player } from "@/controls/Player";
import { Empty } from "@/controls/states";
import { useCall } from "@/state/calls";
import { Pass } from "./Pass";
import { StepLog } from "./StepLog";
import { Timeline } from "./Timeline";
import { momentAt, workDone } from "./unit";

/** The words of the steps are fetched about this many at a time. */
const WORDS_A_PAGE = 4000;
const CYCLES_A_SECOND = 6;

interface Props {
  run: UnitRun;
  /** The request that gave `run`. */
  request: HardwareRequest;
  /** The recoder's working cycles so far. */
  position: number;
  onPosition: (position: number) => void;
  /** Leaves out the words and the list of steps. */
  brief?: boolean;
}

/** Plays a run of the unit one working cycle at a time. */
export function UnitPlayer({ run, request, position, onPosition, brief }: Props): ReactNode {
  const length = run.cycles.recoder;
  const clamped = Math.max(0, Math.min(length, Math.floor(position)));
  const { index, elapsed, cycle } = momentAt(run.steps, clamped);
  const count = Math.ceil(WORDS_A_PAGE / run.words);
  const detail = { from: index - (index % count), count };
  const wanted = brief || length === 0 ? null : { ...request, detail };
  const detailed = useCall("hardware", wanted).data ?? run;
  const step = detailed.steps[index];

  if (length === 0) {
    return <Empty title="Nothing to recode">The unit starts work on scalars above 1.</Empty>;
  }
  return (
    <>
      <Timeline run={run} cycle={cycle} request={request}>
        <Player
          label="Working cycle of the recoder"
          position={clamped}
          length={length}
          rate={CYCLES_A_SECOND * Math.ceil(run.words / 7)}
          onChange={onPosition}
        />
      </Timeline>
      {!brief && (
        <div className="columns unit-inside">
          {step && <Pass unit={detailed} step={step} elapsed={elapsed} />}
          <StepLog
            run={run}
            current={index}
            onChoose={(chosen) => onPosition(workDone(run.steps)[chosen] ?? 0)}
          />
        </div>
      )}
    </>
  );
}
