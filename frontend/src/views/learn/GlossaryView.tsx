import type { ReactNode } from "react";
import { Article } from "@/shell/Article";
import { glossary } from "./glossary";
import { Prose } from "./Prose";

const sorted = glossary.toSorted((one, other) => one.term.localeCompare(other.term, "en"));

export function GlossaryView(): ReactNode {
  return (
    <Article title="Glossary" lede="In a lesson, a dotted line under a word opens its entry.">
      <dl className="learn-glossary">
        {sorted.map(({ term, meaning }) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>
              <Prose inline>{meaning}</Prose>
            </dd>
          </div>
        ))}
      </dl>
    </Article>
  );
}
