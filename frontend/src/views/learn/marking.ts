/** Marks a student's answer against the core's. */
import { CoreError } from "@core/reply";
import type { CallName, CallRequest, CallResponse, ExactRequest, Result } from "@core/types";
import { least, max, min } from "d3-array";
import { messageOf } from "@/controls/states";
import { formatCost } from "@/text/format";
import { readNumber } from "@/text/numbers";
import { evaluate, type Facts, type Request, spell } from "./facts";
import type { Question } from "./lesson";

export type Ask = <Name extends CallName, Body extends CallRequest<Name>>(
  name: Name,
  request: ExactRequest<Name, Body>,
) => CallResponse<Name, Body> | Promise<CallResponse<Name, Body>>;

export interface Mark {
  /** An answer that cannot be read is not held against the student. */
  verdict: "right" | "wrong" | "unread";
  remark: string;
}

/** The positions of the right choices; several may tie. */
export function rightChoices({ choices, pick, answer }: Question, facts: Facts): number[] {
  const values = choices.map(({ value }) => Number(evaluate(value, facts)));
  const target = answer === undefined ? undefined : Number(evaluate(answer, facts));
  const scores = values.map((value) => (target === undefined ? value : Math.abs(value - target)));
  const best = pick === "most" ? max(scores) : min(scores);
  return [...scores.keys()].filter((index) => scores[index] === best);
}

/** What "Show me" says, for a question without choices. */
export function solution({ answer, unit = "" }: Question, facts: Facts): string | undefined {
  if (answer === undefined) return undefined;
  return `${spell(evaluate(answer, facts))}${unit === "%" ? "" : " "}${unit}`.trim();
}

/** Returns each number that `text` can mean: "7,875" has two. An expression goes to the core. */
async function readFigure(text: string, ask: Ask): Promise<number[]> {
  const spellings = [text, text.replace(/^([^,.]*),(\d+)$/, "$1.$2")];
  const readings = spellings.flatMap((spelling) => readNumber(spelling, { integer: true }) ?? []);
  if (readings.length > 0) return readings;
  const { scalars } = await ask("parse", { scalars: [text], radix: 10 });
  return [Number(scalars[0]?.decimal)];
}

async function markFigure(question: Question, given: string, facts: Facts, ask: Ask) {
  const { answer = "", within, unit = "" } = question;
  const hasUnit = unit && given.toLowerCase().endsWith(unit.toLowerCase());
  const text = given.slice(0, given.length - (hasUnit ? unit.length : 0)).trim();
  const expected = Number(evaluate(answer, facts));
  const figure = least(await readFigure(text, ask), (one) => Math.abs(one - expected)) as number;
  // The lesson itself shows the answer rounded to one decimal.
  const isRight =
    Math.abs(figure - expected) <= within + 1e-9 || figure === Number(expected.toFixed(1));
  if (isRight) return { verdict: "right", remark: "" } as const;
  return { verdict: "wrong", remark: `Too ${figure > expected ? "high" : "low"}.` } as const;
}

async function markChain(target: Result, request: Request, chain: string, ask: Ask): Promise<Mark> {
  const { method, options, ...pricing } = request.body;
  const own = await ask("price", { ...pricing, chain });
  if (own.table.points > target.table.points) {
    const advice = "Use products of the bases, each of which divides the one before.";
    return { verdict: "wrong", remark: `The sum is right, but it needs a stored point. ${advice}` };
  }
  const [cost = Number.POSITIVE_INFINITY, goal = 0] = [own.cost?.total, target.cost?.total];
  const priced = `costs ${formatCost(cost, own.unit)}`;
  return cost <= goal
    ? { verdict: "right", remark: `Yours ${priced}.` }
    : { verdict: "wrong", remark: `The sum is right, but it ${priced}.` };
}

/** `given` is the typed text, or a choice's position. */
export async function mark(
  question: Question,
  given: string,
  { facts, requests }: { facts: Facts; requests: Record<string, Request> },
  ask: Ask,
): Promise<Mark> {
  const { choices, chain } = question;
  if (choices.length > 0) {
    const right = rightChoices(question, facts).includes(Number(given));
    return { verdict: right ? "right" : "wrong", remark: "" };
  }
  try {
    return chain === undefined
      ? await markFigure(question, given.trim(), facts, ask)
      : await markChain(facts[chain] as Result, requests[chain] as Request, given, ask);
  } catch (error) {
    if (!(error instanceof CoreError)) throw error;
    if (chain === undefined) return { verdict: "unread", remark: "Write a number, such as 12." };
    return { verdict: "unread", remark: `${messageOf(error)}.` };
  }
}
