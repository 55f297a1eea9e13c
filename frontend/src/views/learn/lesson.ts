/** A lesson as its file gives it; docs/teaching.md describes the format. */
import { parse } from "yaml";

/** A call of the core, and its request. A value "$name" stands for the knob of that name. */
export type LessonCall = { call?: string } & Record<string, unknown>;

export interface Knob {
  label: string;
  value: number | string;
  /** With `max`, a slider; with neither, a text field. */
  min?: number;
  max?: number;
}

export interface Exhibit {
  view: string;
  /** The names of the calls that it draws. */
  of: string[];
  knobs: string[];
  title?: string;
  /** Chooses among the view's own ways to draw. */
  mode?: string;
}

export interface Choice {
  label: string;
  value: string;
}

export interface Question {
  ask: string;
  hint: string;
  /** The right number; of choices, the nearest to it is right. */
  answer?: string;
  within: number;
  unit?: string;
  choices: Choice[];
  pick?: "least" | "most";
  /** Names the call whose chain the student's own has to match in cost. */
  chain?: string;
}

export interface Panel {
  text: string;
  show: Exhibit[];
}

export interface LessonStep extends Panel {
  title: string;
  question?: Question;
  reveal?: Panel;
  /** Comparisons that back what the text says in words. The tests evaluate them. */
  checks: string[];
}

export interface Lesson {
  id: string;
  title: string;
  summary: string;
  minutes: number;
  knobs: Record<string, Knob>;
  calls: Record<string, LessonCall>;
  steps: LessonStep[];
  /** The source of an opened file, which every link to the lesson carries. */
  encoded?: string;
}

/** Reads the members of one mapping, and names the place of any mistake. */
function fields(value: unknown, place: string, allowed?: string) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new Error(`${place} should be lines of the form "name: value".`);
  }
  const given = value as Record<string, unknown>;
  const stray = Object.keys(given).find((key) => allowed && !allowed.split(" ").includes(key));
  if (stray) throw new Error(`${place} has no field "${stray}". It takes: ${allowed}.`);

  function maybe(key: string): string | undefined {
    if (given[key] instanceof Object) {
      throw new Error(`${place}: "${key}" should be text. Put it in quotes, or after "|".`);
    }
    return given[key] == null ? undefined : String(given[key]);
  }
  function text(key: string): string {
    const found = maybe(key);
    if (found === undefined) throw new Error(`${place} needs "${key}".`);
    return found;
  }
  function number(key: string): number | undefined {
    const found = maybe(key);
    if (found === undefined) return undefined;
    if (Number.isFinite(Number(found))) return Number(found);
    throw new Error(`${place}: "${key}" should be a number.`);
  }
  const list = (key: string): unknown[] => [given[key] ?? []].flat();
  return { given, maybe, text, number, list };
}

function readExhibit(value: unknown, place: string): Exhibit {
  const { text, maybe, list } = fields(value, place, "view of knobs title mode");
  return {
    view: text("view"),
    of: list("of").map(String),
    knobs: list("knobs").map(String),
    title: maybe("title"),
    mode: maybe("mode"),
  };
}

function readPanel({ text, list }: ReturnType<typeof fields>, place: string): Panel {
  return {
    text: text("text"),
    show: list("show").map((one) => readExhibit(one, `${place}, show`)),
  };
}

function readQuestion(value: unknown, place: string): Question {
  const read = fields(value, place, "ask hint answer within unit choices pick chain");
  const [answer, pick, chain] = ["answer", "pick", "chain"].map(read.maybe);
  const choices = read.list("choices").map((choice) => {
    const { text } = fields(choice, `${place}, choices`, "label value");
    return { label: text("label"), value: text("value") };
  });
  if ([answer, pick, chain].filter(Boolean).length !== 1) {
    throw new Error(`${place} needs exactly one of "answer", "pick" and "chain".`);
  }
  if (pick !== undefined && ((pick !== "least" && pick !== "most") || choices.length === 0)) {
    throw new Error(`${place}: "pick" is "least" or "most", and goes with "choices".`);
  }
  return {
    ask: read.text("ask"),
    hint: read.maybe("hint") ?? "",
    within: read.number("within") ?? 0,
    unit: read.maybe("unit"),
    ...{ answer, choices, pick, chain },
  };
}

function readStep(value: unknown, index: number): LessonStep {
  const place = `Step ${index + 1}`;
  const read = fields(value, place, "title text show question reveal checks");
  const { question, reveal } = read.given;
  if (!question !== !reveal) throw new Error(`${place}: "question" and "reveal" go together.`);
  return {
    title: read.text("title"),
    ...readPanel(read, place),
    question: question ? readQuestion(question, `${place}, question`) : undefined,
    reveal: reveal
      ? readPanel(fields(reveal, `${place}, reveal`, "text show"), `${place}, reveal`)
      : undefined,
    checks: read.list("checks").map(String),
  };
}

function readKnob(value: unknown, place: string): Knob {
  const { text, number } = fields(value, place, "label value min max");
  const [min, max] = [number("min"), number("max")];
  const start = max === undefined ? text("value") : (number("value") ?? max);
  return { label: text("label"), value: start, min, max };
}

function readEach<Item>(value: unknown, place: string, read: (one: unknown, at: string) => Item) {
  const entries = Object.entries(fields(value ?? {}, place).given);
  return Object.fromEntries(entries.map(([name, one]) => [name, read(one, `${place}, ${name}`)]));
}

/** An integer too long for a JavaScript number goes to the core as text, with every digit. */
const keepDigits = (_: unknown, value: unknown): unknown =>
  typeof value === "bigint"
    ? (Number.isSafeInteger(Number(value)) ? Number : String)(value)
    : value;

/** Throws an error that names the place of the first mistake. */
export function readLesson(id: string, source: string): Lesson {
  const file = parse(source, keepDigits, { merge: true, intAsBigInt: true, logLevel: "error" });
  const read = fields(file, "The lesson", "title summary minutes shared knobs calls steps");
  const steps = read.list("steps").map(readStep);
  if (steps.length === 0) throw new Error('The lesson needs "steps".');
  return {
    id,
    title: read.text("title"),
    summary: read.maybe("summary") ?? "",
    minutes: read.number("minutes") ?? 5,
    knobs: readEach(read.given.knobs, "Knobs", readKnob),
    calls: readEach(read.given.calls, "Calls", (call, place) => fields(call, place).given),
    steps,
  };
}
