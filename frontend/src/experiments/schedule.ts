import type {
  CallName,
  CallRequest,
  CallResponse,
  ExactRequest,
  PartStatistics,
  Plan,
  ReportRequest,
} from "@core/types";
import { max } from "d3-array";
import type { Experiment } from "./types";

export type Call = <Name extends CallName, Request extends CallRequest<Name>>(
  name: Name,
  request: ExactRequest<Name, Request>,
  slow?: boolean,
) => Promise<CallResponse<Name, Request>>;

/** All that the core needs to write a report. */
export type Tallied = Omit<ReportRequest, "format">;

interface Schedule {
  call: Call;
  workers: number;
  scalars?: Experiment["scalars"];
  /** Hears of the results so far, at most every `pause` milliseconds and once more at the end. */
  publish: (tallied: Tallied) => Promise<void>;
  pause: number;
}

/** A round at a time, so that all the cells converge together. */
function* chunksOf({ parts }: Plan) {
  const rounds = max(parts, ({ chunks }) => chunks) ?? 0;
  for (let index = 0; index < rounds; index++) {
    for (const [at, part] of parts.entries()) if (index < part.chunks) yield { at, part, index };
  }
}

/** Runs a plan's chunks on several workers. The sampling and the statistics are the core's. */
export async function runPlan(first: Plan, schedule: Schedule): Promise<void> {
  const { call, workers, scalars, publish, pause } = schedule;
  await publish({ plan: first, tallies: first.parts.map(() => null) });
  const retuned = first.parts.map((part) => (part.retune ? call("retune", part, true) : part));
  const plan = { ...first, parts: await Promise.all(retuned) };
  const tallies: Tallied["tallies"] = plan.parts.map(() => null);
  const arrived: PartStatistics[][] = plan.parts.map(() => []);

  async function gather(): Promise<void> {
    for (const [at, waiting] of arrived.entries()) {
      if (waiting.length === 0) continue;
      tallies[at] = await call("merge", { tallies: [tallies[at] ?? null, ...waiting.splice(0)] });
    }
    await publish({ plan, tallies: [...tallies] });
  }

  const queue = chunksOf(plan);
  let due = 0;
  async function work(): Promise<void> {
    for (const { at, part, index } of queue) {
      const slice = scalars?.slice(index * part.size, (index + 1) * part.size);
      const tally = await call("chunk", { part, index, scalars: slice }, true);
      arrived[at]?.push(tally);
      if (performance.now() < due) continue;
      // While one worker gathers, no other is due to.
      due = Number.POSITIVE_INFINITY;
      await gather();
      due = performance.now() + pause;
    }
  }
  await Promise.all(Array.from({ length: workers }, work));
  await gather();
}
