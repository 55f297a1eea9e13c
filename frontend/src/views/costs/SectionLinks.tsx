import type { ReactNode } from "react";

const SECTIONS = { matrix: "The matrix", map: "The map of winners", editor: "Your own prices" };

function jumpTo(id: string): void {
  const section = document.getElementById(id);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

/** Buttons rather than links, since the URL's fragment holds the page's state. */
export function SectionLinks(): ReactNode {
  return (
    <nav className="row note section-links" aria-label="On this page">
      {Object.entries(SECTIONS).map(([id, label]) => (
        <button key={id} type="button" className="link" onClick={() => jumpTo(id)}>
          {label}
        </button>
      ))}
    </nav>
  );
}

export function SectionTarget(props: {
  id: keyof typeof SECTIONS;
  children: ReactNode;
}): ReactNode {
  return <div className="section-target" tabIndex={-1} {...props} />;
}
