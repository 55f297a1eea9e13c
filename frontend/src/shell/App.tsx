import "./shell.css";
import { type ComponentType, type ReactNode, Suspense, useEffect, useRef } from "react";
import { TooltipLayer } from "@/charts/tooltip";
import { Empty, Loading } from "@/controls/states";
import { useLink, usePath } from "@/state/urlState";
import { ErrorBoundary } from "./ErrorBoundary";
import { Fonts } from "./Fonts";
import { views } from "./views";

/** Each file in tools/ exports one component for the header; they stand in order of file name. */
const tools = import.meta.glob<ComponentType>("../tools/*.tsx", { eager: true, import: "default" });

function ViewLink({ id, title, current }: { id: string; title: string; current: boolean }) {
  return (
    <a href={useLink(id)} aria-current={current ? "page" : undefined}>
      {title}
    </a>
  );
}

export function App(): ReactNode {
  const [id = views[0]?.id] = usePath();
  const view = views.find((candidate) => candidate.id === id);
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    document.title = view ? `${view.title} · Chainlab` : "Chainlab";
    scrollTo(0, 0);
  }, [view]);

  return (
    <>
      <header className="masthead">
        <button type="button" className="button skip" onClick={() => main.current?.focus()}>
          Skip to the content
        </button>
        <a className="wordmark" href="#/">
          <img src="favicon.svg" alt="" />
          Chainlab
        </a>
        <nav aria-label="Views">
          {views.map((entry) => (
            <ViewLink key={entry.id} id={entry.id} title={entry.title} current={entry === view} />
          ))}
        </nav>
        <div className="tools">
          {Object.entries(tools).map(([file, Tool]) => (
            <Tool key={file} />
          ))}
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        <ErrorBoundary key={id}>
          <Suspense fallback={<Loading>Starting the calculator</Loading>}>
            {view ? (
              <view.Page />
            ) : (
              <Empty title="There is no such page">
                <a href="#/">Go to the first page</a>
              </Empty>
            )}
            <Fonts />
          </Suspense>
        </ErrorBoundary>
      </main>
      <footer className="colophon note">
        Chainlab computes in your browser, and keeps your scalars in the part of the address that no
        server sees. Every method here takes time that depends on the scalar: use its chains for
        public scalars only.
      </footer>
      <TooltipLayer />
    </>
  );
}
