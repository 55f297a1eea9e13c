import { memo, type ReactNode } from "react";
import Markdown, { type Components, type ExtraProps } from "react-markdown";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import { Popover } from "@/controls/Popover";
import { Tex } from "@/text/Tex";
import { ENTRY_LINK, glossary } from "./glossary";

function Link({ href = "", children }: { href?: string; children?: ReactNode }): ReactNode {
  const entry = href.startsWith(ENTRY_LINK) && glossary[Number(href.slice(ENTRY_LINK.length))];
  if (!entry) return <a href={href}>{children}</a>;
  return (
    <Popover
      label={entry.term}
      trigger={
        <button type="button" className="link learn-term">
          {children}
        </button>
      }
    >
      <span className="learn-meaning">
        <b>{entry.term}.</b> <Prose inline>{entry.meaning}</Prose>
      </span>
    </Popover>
  );
}

const BLOCKS: Components = {
  a: Link,
  pre: ({ children }) => children,
  // The page asks nothing of another host.
  img: ({ alt }) => alt,
  code: ({ className = "", children }) =>
    className.includes("language-math") ? (
      <span className={className.includes("math-display") ? "learn-display" : undefined}>
        <Tex>{String(children)}</Tex>
      </span>
    ) : (
      <code>{children}</code>
    ),
};
const INLINE: Components = { ...BLOCKS, p: ({ children }) => children };
const PLUGINS = [remarkGfm, remarkMath];

type Element = NonNullable<ExtraProps["node"]>;

/** Browsers break a line on either side of a button or a formula, even before a comma. */
function keepPunctuation(parent: Element): void {
  parent.children = parent.children.map((child, index, siblings) => {
    if (child.type !== "element" || child.tagName === "pre") return child;
    if (child.tagName !== "code" && !String(child.properties.href).startsWith(ENTRY_LINK)) {
      keepPunctuation(child);
      return child;
    }
    const next = siblings[index + 1];
    const value = (next?.type === "text" && /^[.,:;?!)]+/.exec(next.value)?.[0]) || "";
    if (next?.type === "text") next.value = next.value.slice(value.length);
    const properties = { className: ["learn-unbroken"] };
    return {
      type: "element",
      tagName: "span",
      properties,
      children: [child, { type: "text", value }],
    };
  });
}
const TYPESETTING = [() => keepPunctuation];

/** Markdown with mathematics. HTML in it stays text. */
export const Prose = memo(function Prose(props: { inline?: boolean; children: string }): ReactNode {
  return (
    <Markdown
      remarkPlugins={PLUGINS}
      rehypePlugins={TYPESETTING}
      components={props.inline ? INLINE : BLOCKS}
    >
      {props.children}
    </Markdown>
  );
});
