import type { ReactNode } from "react";

interface Props {
  title: ReactNode;
  /** One or two sentences for a newcomer. */
  lede?: ReactNode;
  children?: ReactNode;
}

/** A view's frame: the headline, then its children with even space between them. */
export function Article({ title, lede, children }: Props): ReactNode {
  return (
    <article className="article stack">
      <header className="stack">
        <h1>{title}</h1>
        {lede && <p className="prose lede">{lede}</p>}
      </header>
      {children}
    </article>
  );
}

export function Section({ title, lede, children }: Props): ReactNode {
  return (
    <section className="section stack">
      <header className="stack">
        <h2>{title}</h2>
        {lede && <p className="prose lede">{lede}</p>}
      </header>
      {children}
    </section>
  );
}
