/** Finds the mistakes of a lesson that show only once its calls have run. */
import { CoreError } from "@core/reply";
import type { Result } from "@core/types";
import { validateExhibit } from "./exhibitRules";
import {
  evaluate,
  evaluateCheck,
  type Facts,
  fetchFacts,
  fill,
  type RunCall,
  requestOf,
} from "./facts";
import type { Lesson, LessonStep, Panel, Question } from "./lesson";

/** A location within a step, and a function that throws if there is a mistake at it. */
type Validator = [location: string, validate: () => unknown];

function describeError(error: unknown): string {
  const field = error instanceof CoreError && error.field ? `${error.field}: ` : "";
  return field + (error as Error).message;
}

const runValidators = (validators: Validator[]): string[] =>
  validators.flatMap(([location, validate]) => {
    try {
      validate();
      return [];
    } catch (error) {
      return `${location}: ${describeError(error)}`;
    }
  });

function listPanelValidators(lesson: Lesson, panel: Panel, facts: Facts, prefix = ""): Validator[] {
  const getCall = (name: string) => ({ call: requestOf(lesson, name).call, response: facts[name] });
  const exhibits = panel.show.map(
    (exhibit, index): Validator => [
      `${prefix}show${panel.show.length > 1 ? ` ${index + 1}` : ""}`,
      () => {
        validateExhibit(exhibit, getCall);
        fill(exhibit.title ?? "", facts);
        const unknown = exhibit.knobs.find((name) => !Object.hasOwn(lesson.knobs, name));
        if (unknown) throw new Error(`There is no knob named "${unknown}".`);
      },
    ],
  );
  return [[`${prefix}text`, () => fill(panel.text, facts)], ...exhibits];
}

function validateQuestion({ ask, hint, answer, choices, chain }: Question, facts: Facts): void {
  for (const text of [ask, hint, ...choices.map(({ label }) => label)]) fill(text, facts);
  for (const expression of [answer ?? [], choices.map(({ value }) => value)].flat()) {
    if (Number.isNaN(Number(evaluate(expression, facts)))) {
      throw new Error(`"${expression}" gives text, not a number.`);
    }
  }
  const target = chain === undefined ? undefined : (facts[chain] as Partial<Result> | undefined);
  if (chain !== undefined && !(target?.terms && target.cost)) {
    throw new Error(`"chain" needs a "recode" call with a cost, which "${chain}" is not.`);
  }
}

/** Returns what would fail in drawing `step` from `facts`, each as "location: message". */
export function listStepProblems(lesson: Lesson, step: LessonStep, facts: Facts): string[] {
  const { title, question, reveal } = step;
  return runValidators([
    ["title", () => fill(title, facts)],
    ...listPanelValidators(lesson, step, facts),
    ["question", () => question && validateQuestion(question, facts)],
    ...(reveal ? listPanelValidators(lesson, reveal, facts, "reveal, ") : []),
  ]);
}

const listCheckProblems = ({ checks }: LessonStep, facts: Facts): string[] =>
  runValidators(
    checks.map((check) => [
      "checks",
      () => {
        if (!evaluateCheck(check, facts)) throw new Error(`"${check}" is false.`);
      },
    ]),
  );

/** Runs every call of `lesson`, and throws one error that lists each mistake with its location in
 * `fileName`. The steps' `checks` are evaluated only with `includeChecks`. */
export async function validateLesson(
  lesson: Lesson,
  fileName: string,
  run: RunCall,
  { includeChecks = false } = {},
): Promise<void> {
  const facts: Facts = {};
  const callProblems: string[] = [];
  for (const name of Object.keys(lesson.calls)) {
    try {
      Object.assign(facts, await fetchFacts({ [name]: requestOf(lesson, name) }, run));
    } catch (error) {
      callProblems.push(`calls, ${name}: ${describeError(error)}`);
    }
  }
  const listProblems = (step: LessonStep, index: number) =>
    [
      ...listStepProblems(lesson, step, facts),
      ...(includeChecks ? listCheckProblems(step, facts) : []),
    ].map((problem) => `step ${index + 1}, ${problem}`);
  // Every use of a failed call would only repeat its error.
  const problems = callProblems.length > 0 ? callProblems : lesson.steps.flatMap(listProblems);
  if (problems.length > 0) {
    throw new Error(problems.map((problem) => `In ${fileName}, ${problem}`).join("\n"));
  }
}
