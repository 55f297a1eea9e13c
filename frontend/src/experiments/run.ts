import { call, SLOW_WORKERS } from "@core/client";
import type { Plan, PlanRequest } from "@core/types";
import { useEffect, useEffectEvent, useState } from "react";
import { runPlan, type Tallied } from "./schedule";
import type { AnyReport, Experiment, Format } from "./types";

const REDRAW_MILLISECONDS = 150;
const SETTLE_MILLISECONDS = 200;

/** A run as the views see it, whether it is in this page or on the server. */
export interface Run<Report> {
  report?: Report;
  status: "idle" | "running" | "done" | "stopped";
  error?: Error | null;
  stop: () => void;
  text: (format: Format) => Promise<string>;
}

interface Outcome {
  plan: Plan;
  status: "running" | "done" | "stopped";
  tallied?: Tallied;
  report?: AnyReport;
  error?: Error;
}

/** Runs a plan in the page's workers. A quick one starts by itself, and a slow one at `start`. */
export function useRunHere<Report extends AnyReport>(
  isReport: (report: AnyReport) => report is Report,
  plan: Plan | undefined,
  automatic: boolean,
  scalars?: Experiment["scalars"],
): Run<Report> & { start: () => void } {
  const [order, setOrder] = useState<{ plan?: Plan; go: boolean }>();
  const [latest, setLatest] = useState<Outcome>();
  const wanted = order && order.plan === plan ? order.go : automatic;
  const uploaded = useEffectEvent(() => scalars);

  useEffect(() => {
    if (!plan || !wanted) return;
    const controller = new AbortController();
    const { signal } = controller;
    const update = (changes: Partial<Outcome>) => {
      if (signal.aborted) return;
      setLatest((last) => ({
        ...(last?.plan === plan && last),
        plan,
        status: "running",
        ...changes,
      }));
    };
    update({ error: undefined });
    runPlan(plan, {
      call: (name, request, slow) => call(name, request, { signal, slow }),
      workers: SLOW_WORKERS,
      scalars: uploaded(),
      pause: REDRAW_MILLISECONDS,
      publish: async (tallied) =>
        update({ tallied, report: await call("report", tallied, { signal }) }),
    }).then(
      () => update({ status: "done" }),
      (error) => update({ status: "stopped", error }),
    );
    return () => controller.abort();
  }, [plan, wanted]);

  const outcome = latest?.plan === plan ? latest : undefined;
  const idle = outcome ? "stopped" : "idle";
  return {
    report: outcome?.report && isReport(outcome.report) ? outcome.report : undefined,
    status: plan && wanted ? (outcome?.status ?? "running") : idle,
    error: outcome?.error,
    start: () => setOrder({ plan, go: true }),
    stop: () => setOrder({ plan, go: false }),
    text: async (format) =>
      format === "json" || !outcome?.tallied
        ? JSON.stringify(outcome?.report, null, 2)
        : (await call("report", { ...outcome.tallied, format })).text,
  };
}

/** Plans a request once it stands still. A plan is never that of an earlier request. The request
 * is compared by identity, since an uploaded set is too long to serve as a key. */
export function usePlan(request: PlanRequest | null): { plan?: Plan; error: Error | null } {
  const [answer, setAnswer] = useState<{ request: object; plan?: Plan; error?: Error }>();
  useEffect(() => {
    if (!request) return;
    const controller = new AbortController();
    const { signal } = controller;
    const settle = (outcome: object) => signal.aborted || setAnswer({ request, ...outcome });
    const timer = setTimeout(() => {
      call("plan", request, { signal, slow: true }).then(
        (plan) => settle({ plan }),
        (error) => settle({ error }),
      );
    }, SETTLE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [request]);
  const current = answer?.request === request ? answer : undefined;
  return { plan: current?.plan, error: current?.error ?? null };
}
