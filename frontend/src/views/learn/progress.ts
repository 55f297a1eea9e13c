/** What a student has done, kept in this browser. */
import { range } from "d3-array";
import { createStore, useStore } from "@/state/store";
import { getQuestionKnobs, type KnobValues } from "./facts";
import type { Lesson, LessonStep } from "./lesson";

export interface Attempt {
  /** The wrong answers so far, then perhaps the right one. */
  tries: string[];
  remark?: string;
  outcome?: "right" | "shown";
  /** The values, at the time, of the knobs on which the question depends. */
  knobs?: KnobValues;
}

export interface LessonProgress {
  /** The step last seen, from 1. */
  at: number;
  /** The steps seen so far. */
  visited?: number[];
  finished?: boolean;
  attempts: Record<number, Attempt>;
}

type Progress = Record<string, LessonProgress | undefined>;

const STORAGE_KEY = "chainlab.progress";
const stored = (): Progress => JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
const progress = createStore(stored());
addEventListener("storage", () => progress.set(stored()));

export const useProgress = (): Progress => useStore(progress);

function save(next: Progress): void {
  localStorage.setItem(STORAGE_KEY, JSON.stringify(next));
  progress.set(next);
}

/** Returns whether step `at` has been seen and its question, if it has one, settled. */
export function isStepDone({ steps }: Lesson, at: number, standing?: LessonProgress): boolean {
  if (steps[at - 1]?.question) return standing?.attempts[at]?.outcome !== undefined;
  // Version 1 stored no list of steps.
  return standing?.visited?.includes(at) ?? at <= (standing?.at ?? 0);
}

function update(lesson: Lesson, change: (before: LessonProgress) => Partial<LessonProgress>): void {
  const before = progress.get()[lesson.id] ?? { at: 1, visited: [], attempts: {} };
  const after = { ...before, ...change(before) };
  after.finished ||= lesson.steps.every((_, index) => isStepDone(lesson, index + 1, after));
  save({ ...progress.get(), [lesson.id]: after });
}

export function recordVisit(lesson: Lesson, at: number): void {
  update(lesson, (before) => ({
    at,
    visited: [...new Set([...(before.visited ?? range(1, before.at + 1)), at])],
  }));
}

export function recordAttempt(lesson: Lesson, at: number, attempt: Attempt): void {
  update(lesson, ({ attempts }) => ({ attempts: { ...attempts, [at]: attempt } }));
}

/** Returns `stored` if it was made with the present `turned` knobs, and otherwise an attempt without
 * a verdict. The reveal stays open if it holds a knob that has moved, which may be mid-drag. */
export function getCurrentAttempt(
  lesson: Lesson,
  step: LessonStep,
  turned: KnobValues,
  stored: Attempt = { tries: [] },
): Attempt {
  const knobs = getQuestionKnobs(lesson, step, turned);
  const before = stored.knobs ?? getQuestionKnobs(lesson, step, {});
  const moved = Object.keys(knobs).filter((name) => knobs[name] !== before[name]);
  if (moved.length === 0) return { ...stored, knobs };
  const isInReveal = step.reveal?.show.some((exhibit) =>
    exhibit.knobs.some((name) => moved.includes(name)),
  );
  return { tries: [], knobs, outcome: stored.outcome && isInReveal ? "shown" : undefined };
}

/** Forgets one lesson, or all. */
export function forget(id?: string): void {
  save(id === undefined ? {} : { ...progress.get(), [id]: undefined });
}
