/** A lesson's text gets its numbers from the core, by expressions such as `{{cost naf}}`. */
import type { CallName, Leak, MethodQuery, Notation, Query, Result } from "@core/types";
import { format } from "d3-format";
import { toNotationRequest } from "@/chain/notation";
import type { Lesson, LessonStep } from "./lesson";

/** The answers of a step's calls, by name. */
export type Facts = Record<string, unknown>;
export type KnobValues = Record<string, number | string>;

/** `fetchFacts` adds the core's `notation`, which `sum` and `nested` read. */
type Chain = Result & { notation?: Notation };

/** The results that `response` is or holds. */
export function listChains(response: object): Chain[] {
  const { result, results = [] } = response as { result?: object; results?: object[] };
  return [response, result, ...results].filter(
    (candidate): candidate is Chain => candidate instanceof Object && "evaluation" in candidate,
  );
}

const PLACEHOLDER = /\{\{([^{}]+)\}\}/g;
const formatFigure = format(",.1~f");

const costOf = (result: Result): number => result.cost?.total ?? Number.NaN;

const FUNCTIONS: Record<string, (...values: never[]) => unknown> = {
  cost: costOf,
  additions: ({ terms }: Result) => terms.length - 1,
  /** By how many per cent the first chain is cheaper than the second. */
  saving: (one: Result, other: Result) => 100 * (1 - costOf(one) / costOf(other)),
  /** What percentage of the second chain's saving on the third the first one gets. */
  share: (one: Result, best: Result, base: Result) =>
    (100 * (costOf(base) - costOf(one))) / (costOf(base) - costOf(best)),
  /** The leading term's exponent of a base: how often the chain multiplies by it. */
  exponent: ({ terms, bases }: Result, base: number) => terms[0]?.exponents[bases.indexOf(base)],
  /** How many traces leave a single suspect. */
  needed: ({ runs }: Leak) => runs.findIndex(({ remaining }) => remaining === 1) + 1 || undefined,
  minus: (one: number, other: number) => one - other,
  over: (one: number, other: number) => one / other,
  scalar: ({ scalars }: Result) => scalars[0],
  bits: ({ scalars: [decimal = "0"] }: Result) => BigInt(decimal).toString(2),
  length: ({ scalars: [decimal = "0"] }: Result) => BigInt(decimal).toString(2).length,
  sum: ({ notation }: Chain) => notation?.sum.right,
  nested: ({ notation }: Chain) => notation?.horner?.right,
};

const isNumeral = (word: string): boolean => Number.isFinite(Number(word));

function wordsOf(expression: string): { apply?: (typeof FUNCTIONS)[string]; paths: string[] } {
  const words = expression.trim().split(/\s+/);
  if (words.length === 1) return { paths: words };
  const [name = "", ...paths] = words;
  if (!Object.hasOwn(FUNCTIONS, name)) {
    throw new Error(`"${name}" is not one of the functions: ${Object.keys(FUNCTIONS).join(", ")}.`);
  }
  return { apply: FUNCTIONS[name], paths };
}

function lookUp(path: string, facts: Facts): unknown {
  if (isNumeral(path)) return Number(path);
  const found = path.split(".").reduce<unknown>((value, key) => (value as Facts)?.[key], facts);
  if (found == null) throw new Error(`The core's answers hold nothing at "${path}".`);
  return found;
}

export function evaluate(expression: string, facts: Facts): number | string {
  const { apply, paths } = wordsOf(expression);
  const values = paths.map((path) => lookUp(path, facts));
  let value: unknown;
  try {
    value = apply ? apply(...(values as never[])) : values[0];
  } catch (cause) {
    throw new Error(`"${expression}" applies a function to the wrong kind of value.`, { cause });
  }
  if (typeof value === "string" || Number.isFinite(value)) return value as number | string;
  throw new Error(`"${expression}" gives neither a number nor text.`);
}

export const spell = (value: number | string): string =>
  typeof value === "number" ? formatFigure(value).replace(/^(\d),(\d{3}\b)/, "$1$2") : value;

/** Fills in the expressions of a text. A price stays on one line with its unit. */
export function fill(text: string, facts: Facts): string {
  return text
    .replaceAll(/\}\} M\b/g, "}}\u00a0M")
    .replaceAll(PLACEHOLDER, (_, expression) => spell(evaluate(expression, facts)));
}

/** Evaluates a comparison such as "cost a < cost b". "a ~ 1.6" is true when a rounds to 1.6. */
export function evaluateCheck(check: string, facts: Facts): boolean {
  const [left = "", operator, right = ""] = check.split(/ ([=<>~]) /);
  if (!operator) throw new Error(`"${check}" needs one of <, >, = and ~ between spaces.`);
  const [one, other] = [evaluate(left, facts), evaluate(right, facts)];
  const tolerance = 0.5 / 10 ** (right.split(".")[1]?.length ?? 0);
  if (operator === "~") return Math.abs(Number(one) - Number(other)) <= tolerance;
  if (operator === "=") return String(one) === String(other);
  return operator === "<" ? Number(one) < Number(other) : Number(one) > Number(other);
}

/** Every piece of a step that the student reads. */
export function textsOf({ title, text, show, question, reveal }: LessonStep): string[] {
  const titles = [...show, ...(reveal?.show ?? [])].map((exhibit) => exhibit.title);
  const labels = question?.choices.map(({ label }) => label) ?? [];
  const all = [title, text, question?.ask, question?.hint, ...labels, reveal?.text, ...titles];
  return all.filter((one) => one !== undefined);
}

function namesIn(step: LessonStep): string[] {
  const { show, question, reveal } = step;
  const expressions = [
    ...textsOf(step).flatMap((text) => [...text.matchAll(PLACEHOLDER)].map((match) => match[1])),
    ...[...show, ...(reveal?.show ?? [])].flatMap((exhibit) => exhibit.of),
    ...(question?.choices.map(({ value }) => value) ?? []),
    question?.answer,
    question?.chain,
  ];
  const paths = expressions.flatMap((one) => (one === undefined ? [] : wordsOf(one).paths));
  return paths.filter((path) => !isNumeral(path)).map((path) => path.replace(/\..*/, ""));
}

/** A lesson is data, so only the core checks the other fields of its requests. */
export type LessonBody = Query & MethodQuery;

export interface Request {
  call: CallName;
  body: LessonBody;
  /** Replaces the method's name in the pictures. */
  label?: string;
}

/** Returns "k" for the reference "$k", and undefined for any other value. */
const getKnobName = (value: unknown): string | undefined =>
  typeof value === "string" ? /^\$([^\s$]+)$/.exec(value)?.[1] : undefined;

export function requestOf(lesson: Lesson, name: string, knobs: KnobValues = {}): Request {
  if (!Object.hasOwn(lesson.calls, name)) throw new Error(`There is no call named "${name}".`);
  const turned = (_: string, value: unknown) => {
    const knob = getKnobName(value);
    if (knob === undefined) return value;
    if (Object.hasOwn(lesson.knobs, knob)) return knobs[knob] ?? lesson.knobs[knob]?.value;
    throw new Error(`The call "${name}" uses ${value}, but there is no knob named "${knob}".`);
  };
  const {
    call = "recode",
    label,
    ...body
  } = JSON.parse(JSON.stringify(lesson.calls[name]), turned);
  return { call, body, label };
}

/** The calls that a step needs, by name. */
export function requestsOf(
  lesson: Lesson,
  step: LessonStep,
  knobs?: KnobValues,
): Record<string, Request> {
  return Object.fromEntries(namesIn(step).map((name) => [name, requestOf(lesson, name, knobs)]));
}

/** Returns the values of the knobs on which the question of `step` depends. */
export function getQuestionKnobs(lesson: Lesson, step: LessonStep, knobs: KnobValues): KnobValues {
  const question = { title: "", text: "", show: [], checks: [], question: step.question };
  const names = new Set<string | undefined>();
  JSON.stringify(
    namesIn(question).map((name) => lesson.calls[name]),
    (_, value) => names.add(getKnobName(value)) && value,
  );
  const used = Object.entries(lesson.knobs).filter(([name]) => names.has(name));
  return Object.fromEntries(used.map(([name, { value }]) => [name, knobs[name] ?? value]));
}

/** Runs one call of the core, and returns its response. */
export type RunCall = (name: CallName, body: object) => Promise<object>;

export async function fetchFacts(requests: Record<string, Request>, run: RunCall): Promise<Facts> {
  const facts: Facts = {};
  for (const [name, { call, body, label }] of Object.entries(requests)) {
    const response = await run(call, body);
    for (const chain of listChains(response)) {
      chain.notation ??= (await run("notation", toNotationRequest(chain))) as Notation;
    }
    facts[name] = label ? { ...response, label } : response;
  }
  return facts;
}
