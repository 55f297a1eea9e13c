import { parse } from "yaml";
import source from "../../../content/glossary.yaml?raw";
import type { Lesson, Panel } from "./lesson";

export interface Entry {
  term: string;
  meaning: string;
  /** Other spellings. Plurals in -s need no listing. */
  also?: string[];
}

export const glossary: Entry[] = parse(source);

/** How a text links to an entry. */
export const ENTRY_LINK = "#term-";

const spellings = glossary
  .flatMap(({ term, also = [] }, index) => [term, ...also].map((text) => ({ text, index })))
  .sort((one, other) => other.text.length - one.text.length);

/** Expressions, mathematics, code and links are passed over whole. */
const UNTOUCHED = /\{\{.*?\}\}|\$\$[^$]*\$\$|\$[^$]*\$|`[^`]*`|\[[^\]]*\]\([^)]*\)/.source;
const TERMS = spellings.map(({ text }) => text.replaceAll(" ", "\\s")).join("|");
const MENTION = new RegExp(`${UNTOUCHED}|(?<![\\p{L}-])(${TERMS})s?(?![\\p{L}-])`, "giu");

/** Links each term of the glossary where the lesson first uses it. */
export function withGlossary(lesson: Lesson): Lesson {
  const seen = new Set<number>();
  function link(mention: string, term?: string): string {
    const plain = term?.replaceAll(/\s/g, " ").toLowerCase();
    const index = spellings.find(({ text }) => text.toLowerCase() === plain)?.index;
    if (index === undefined || seen.has(index)) return mention;
    seen.add(index);
    return `[${mention}](${ENTRY_LINK}${index})`;
  }
  const linked = (text: string) => text.replaceAll(MENTION, link);
  const panel = <Given extends Panel>(given: Given) => ({ ...given, text: linked(given.text) });
  const steps = lesson.steps.map((step) => ({
    ...panel(step),
    question: step.question && { ...step.question, ask: linked(step.question.ask) },
    reveal: step.reveal && panel(step.reveal),
  }));
  return { ...lesson, steps };
}
