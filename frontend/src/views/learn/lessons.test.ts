import { call } from "@core/node";
import type { Result, Term } from "@core/types";
import { describe, expect, test } from "vitest";
import { toNotationRequest } from "@/chain/notation";
import {
  evaluate,
  evaluateCheck,
  type Facts,
  fill,
  listChains,
  type RunCall,
  requestOf,
  requestsOf,
  textsOf,
} from "./facts";
import { glossary } from "./glossary";
import { type Lesson, type LessonStep, type Question, readLesson } from "./lesson";
import { decodeLesson, encodeLesson } from "./lessonLink";
import { lessonId, lessons, loadLesson } from "./library";
import { mark, rightChoices } from "./marking";
import { validateLesson } from "./validation";

/** A lesson's calls, each made when it is first looked at. */
function factsOf(lesson: Lesson, knobs = {}) {
  const known: Facts = {};
  return new Proxy(known, {
    get(_, name: string) {
      const request = requestOf(lesson, name, knobs);
      known[name] ??= call(request.call, request.body);
      for (const chain of listChains(known[name] as object)) {
        chain.notation ??= call("notation", toNotationRequest(chain));
      }
      return known[name];
    },
  });
}

const runCall: RunCall = async (name, body) => call(name, body as never);

const numeralsIn = (text: string): string[] => text.match(/\d+(\.\d+)?/g) ?? [];
/** The digits and bases themselves. */
const PLAIN_NUMERALS = ["0", "1", "2", "3"];

describe.each(lessons)("$title", (lesson) => {
  const facts = factsOf(lesson);

  test("takes five to ten minutes, and asks for predictions", () => {
    expect(lesson.minutes).toBeGreaterThanOrEqual(5);
    expect(lesson.minutes).toBeLessThanOrEqual(10);
    expect(lesson.steps.filter((step) => step.question).length).toBeGreaterThanOrEqual(2);
  });

  test("passes the validation of an opened file", () => validateLesson(lesson, "file", runCall));

  test("says only what the core confirms", () => {
    for (const step of lesson.steps) {
      for (const check of step.checks) expect(evaluateCheck(check, facts), check).toBe(true);
      const written = textsOf(step)
        .join(" ")
        .replaceAll(/\{\{[^{}]+\}\}|\]\(#[^)]*\)/g, "");
      const allowed = [...PLAIN_NUMERALS, ...step.checks.flatMap(numeralsIn)];
      const unchecked = numeralsIn(written).filter((numeral) => !allowed.includes(numeral));
      expect(unchecked, step.title).toEqual([]);
    }
  });

  test("has text for every position of every slider", () => {
    const settings = Object.entries(lesson.knobs).flatMap(([name, { min = 0, max = -1 }]) =>
      Array.from({ length: max - min + 1 }, (_, offset) => ({ [name]: min + offset })),
    );
    for (const knobs of [{}, ...settings]) {
      const turned = factsOf(lesson, knobs);
      for (const step of lesson.steps) {
        const moved = JSON.stringify(requestsOf(lesson, step, knobs));
        const still =
          Object.keys(knobs).length > 0 && moved === JSON.stringify(requestsOf(lesson, step));
        if (!still) expect(fill(textsOf(step).join(), turned)).not.toMatch(/\{\{|NaN|undefined/);
      }
    }
  });

  test("marks one choice right, or the core's own answer", async () => {
    for (const step of lesson.steps) {
      const { question } = step;
      if (!question) continue;
      const verdict = async (given: string) =>
        (await mark(question, given, { facts, requests: requestsOf(lesson, step) }, call)).verdict;
      if (question.choices.length > 0) {
        expect(rightChoices(question, facts), step.title).toHaveLength(1);
      } else if (question.chain) {
        const { terms, bases, scalars } = facts[question.chain] as Result;
        const size = ({ digits, exponents }: Term) =>
          exponents.reduce((all, power, at) => all * Number(bases[at]) ** power, Number(digits));
        const sum = terms.map(size).join("+").replaceAll("+-", "-");
        expect(await verdict(sum)).toBe("right");
        expect(await verdict(String(scalars))).not.toBe("right");
        expect(await verdict(`${sum}+1`)).not.toBe("right");
      } else {
        const answer = Number(evaluate(question.answer ?? "", facts));
        expect(await verdict(` ${Math.round(answer)} ${question.unit ?? ""}`)).toBe("right");
        expect(await verdict(String(Math.ceil(answer + question.within + 1)))).toBe("wrong");
        expect(await verdict("no idea")).toBe("unread");
      }
    }
  });
});

test("a right sum whose terms do not nest is told so", async () => {
  const lesson = lessons.find(({ id }) => id === "second-base") as Lesson;
  const step = lesson.steps.find(({ question }) => question?.chain === "best") as LessonStep;
  const known = { facts: factsOf(lesson), requests: requestsOf(lesson, step) };
  const { verdict, remark } = await mark(step.question as Question, "64 + 24", known, call);
  expect([verdict, remark]).toEqual(["wrong", expect.stringContaining("divides the one before")]);
});

test.each([
  ["coordinates", 4, "7.875", "right", ""],
  ["coordinates", 4, "7,875 %", "right", ""],
  ["coordinates", 4, "−0.125", "wrong", "Too low"],
  ["naf", 4, "31 = 32 - 1", "right", "Yours costs"],
  ["second-base", 2, "4x27+1", "right", "Yours costs"],
  ["second-base", 2, "81+27+1", "wrong", "The sum is right, but it costs"],
])("in %s, step %d, the answer %j is %s", async (id, number, given, verdict, remark) => {
  const lesson = lessons.find((one) => one.id === id) as Lesson;
  const step = lesson.steps[number - 1] as LessonStep;
  const known = { facts: factsOf(lesson), requests: requestsOf(lesson, step) };
  expect(await mark(step.question as Question, given, known, call)).toEqual({
    verdict,
    remark: expect.stringContaining(remark),
  });
});

describe("a lesson file", () => {
  const step = (more = "") => `title: T\nsteps:\n  - title: S\n    text: Hello\n${more}`;

  test.each([
    ["", "The lesson should be lines"],
    ["title: T", 'needs "steps"'],
    [step("    txet: x"), 'Step 1 has no field "txet"'],
    [step("    question: {ask: a, answer: b}"), '"question" and "reveal" go together'],
    [step("    question: {ask: a}\n    reveal: {text: r}"), "exactly one of"],
    [step().replace("Hello", "{{cost naf}}"), "Put it in quotes"],
    [step("  bad: ["), "line 5"],
    [step("    show: {view: digits, of: nfa}"), 'In t.yaml, step 1: There is no call named "nfa"'],
    [step().replace("Hello", "It is {{price naf}}"), '"price" is not one of the functions'],
  ])("with a mistake names it: %j", (source, message) => {
    expect(() => loadLesson("t.yaml", source)).toThrow(message);
  });

  const CALLS = `calls:
  naf: { scalars: [8], method: naf }
  list: { call: model, model: affine }`;
  test.each([
    ["    show: {view: stairs, of: naf}", 'step 1, show: "stairs" is not one of the views'],
    [
      "    show: {view: steps, of: naf}",
      'step 1, show: The view "steps" needs a "recode" call with',
    ],
    ["    show: [{view: digits, of: naf}, {view: digits, of: list}]", "step 1, show 2: The view"],
    ["    show: {view: digits}", 'The view "digits" needs "of"'],
    ["    show: {view: search, of: naf, mode: ned}", '"ned" is not one of the modes'],
    ["    show: {view: digits, of: naf, knobs: k}", 'step 1, show: There is no knob named "k"'],
    [
      "  - {title: U, text: 'a {{naf.operations.tpl}}'}",
      "step 2, text: The core's answers hold nothing",
    ],
    ["  - {title: U, text: 'a {{additions list}}'}", 'step 2, text: "additions list" applies'],
    ["    question: {ask: a, answer: naf.label}\n    reveal: {text: r}", "step 1, question:"],
    ["    question: {ask: a, chain: list}\n    reveal: {text: r}", '"chain" needs a "recode" call'],
    ["    question: {ask: a, answer: 1}\n    reveal: {text: '{{naf.x}}'}", "step 1, reveal, text:"],
    ["    checks: [cost naf < 1]", 'step 1, checks: "cost naf < 1" is false'],
  ])("with a mistake that needs its calls names it: %j", async (lines, message) => {
    const lesson = loadLesson("t.yaml", step(`${lines}\n${CALLS}`));
    await expect(
      validateLesson(lesson, "t.yaml", runCall, { includeChecks: true }),
    ).rejects.toThrow(message);
  });

  test("names every call that cannot run, used or not", async () => {
    const calls =
      "calls: {one: {scalars: [$k]}, two: {scalars: [5], method: nfa}, three: {call: x}}";
    await expect(validateLesson(loadLesson("t", step(calls)), "t", runCall)).rejects.toThrow(
      /calls, one: .*no knob named "k".\nIn t, calls, two: method: .*\nIn t, calls, three: /,
    );
  });

  test("survives a link, and a damaged or oversized link is refused", async () => {
    const source = step("    # τ̄ → ∞");
    const encoded = await encodeLesson(source);
    expect(encoded).toMatch(/^[\w-]+$/);
    expect(await decodeLesson(encoded)).toBe(source);
    await expect(decodeLesson(encoded.slice(0, -8))).rejects.toThrow("truncated");
    await expect(decodeLesson(await encodeLesson("a".repeat(2e6)))).rejects.toThrow("1 MiB");
  });

  test("reads alike with a byte-order mark and Windows line ends", () => {
    const source = step("    checks: [1 < 2]\n");
    expect(readLesson("t", `\ufeff${source.replaceAll("\n", "\r\n")}`)).toEqual(
      readLesson("t", source),
    );
  });

  test("keeps every digit of an unquoted scalar", () => {
    const lesson = readLesson("t", step("calls: {one: {scalars: [4965661367192848881, 13]}}"));
    expect(requestOf(lesson, "one").body.scalars).toEqual(["4965661367192848881", 13]);
  });

  test("links a term once, and not inside mathematics or expressions", () => {
    const text = "$NAF$ {{cost naf}}: two scalars, a scalar, a NAF, a double-base chain.";
    const { steps } = loadLesson(
      "t",
      step("calls: {naf: {}}").replace("Hello", JSON.stringify(text)),
    );
    expect(steps[0]?.text.replaceAll(/\(#term-\d+\)/g, "")).toBe(
      "$NAF$ {{cost naf}}: two [scalars], a scalar, a [NAF], a [double-base chain].",
    );
  });

  test("is named after its file", () => {
    expect(["a/3-second-base.yaml", "mine.yml"].map(lessonId)).toEqual(["second-base", "mine"]);
  });
});

test("every term of the glossary is used in a lesson", () => {
  const links = JSON.stringify(lessons);
  const unused = glossary.filter((_, index) => !links.includes(`(#term-${index})`));
  expect(unused.map(({ term }) => term)).toEqual([]);
});
