import type { Study } from "@core/types";
import "./papers.css";
import { SLOW_WORKERS } from "@core/client";
import { Play } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Button } from "@/controls/Button";
import { Select } from "@/controls/fields";
import { Segmented } from "@/controls/Segmented";
import { Loading, Problem } from "@/controls/states";
import { RunStatus, roughTime } from "@/experiments/RunStatus";
import { usePlan, useRunHere } from "@/experiments/run";
import { ServerButton } from "@/experiments/ServerButton";
import { StoredRun } from "@/experiments/StoredRun";
import { useRunOnServer } from "@/experiments/server";
import { isPapersReport } from "@/experiments/types";
import { Article, Section } from "@/shell/Article";
import { useCatalog } from "@/state/calls";
import { navigate, useLink, useParameter, usePath } from "@/state/urlState";
import { PaperTables } from "./PaperTables";

const STUDIES = Object.values(
  import.meta.glob<Study>("../../../../wasm/data/studies/*.json", {
    eager: true,
    import: "default",
  }),
).sort((a, b) => a.year - b.year);

function PaperLink({ study, current, id }: { study: Study; current: boolean; id: string }) {
  return (
    <a
      href={useLink(`papers/${study.id}`, { id: id || undefined })}
      aria-current={current ? "page" : undefined}
    >
      <span className="note">{study.year}</span>
      {study.authors}
    </a>
  );
}

export default function Page(): ReactNode {
  const { models } = useCatalog();
  const [id] = useParameter("id", "");
  const [samples, setSamples] = useParameter("samples", "quick");
  const [equal, setEqual] = useParameter("equal", "");
  const stored = useRunOnServer(isPapersReport, id);
  const kept = stored.report?.papers ?? [];
  const [, named = kept[0]?.id] = usePath();
  const study = (STUDIES.find((one) => one.id === named) ?? STUDIES[0]) as Study;
  const keptPaper = kept.find((one) => one.id === study.id);

  const settings = useMemo(
    () => ({ quick: samples === "quick", model: equal || undefined }),
    [samples, equal],
  );
  const asked = useMemo(
    () => (id ? null : { reproduce: { papers: [{ ...study }], ...settings } }),
    [id, study, settings],
  );
  const { plan, error } = usePlan(asked);
  const run = useRunHere(isPapersReport, plan, true);
  const paper = id ? keptPaper : run.report?.papers[0];
  const body = { papers: [study.id], ...settings };

  return (
    <Article
      title="Five papers, rerun"
      lede="Each row of each table is computed again from fresh random scalars, at the paper’s own prices. Beside it stand the exact optimum, and the same method at prices that are equal for all."
    >
      <nav className="paper-links" aria-label="Papers">
        {STUDIES.map((one) => (
          <PaperLink
            key={one.id}
            study={one}
            current={one === study}
            id={kept.some((has) => has.id === one.id) ? id : ""}
          />
        ))}
      </nav>
      <Section title={study.title} lede={study.summary}>
        {id ? (
          <StoredRun run={stored} onLeave={() => navigate(`papers/${study.id}`)} />
        ) : (
          <div className="paper-run">
            <div className="row">
              <Segmented
                label="Samples"
                value={samples}
                choices={[
                  { value: "quick", label: "A few, quickly" },
                  { value: "full", label: "As many as the paper" },
                ]}
                onChange={setSamples}
              />
              <Select
                label="Equal prices"
                value={equal}
                choices={[
                  { value: "", label: "The paper’s coordinates" },
                  ...models
                    .filter(({ koblitz, exponentiation }) => !koblitz && !exponentiation)
                    .map(({ id, name }) => ({ value: id, label: name })),
                ]}
                onChange={setEqual}
              />
            </div>
            {error && <Problem error={error} />}
            {!error && !plan && <Loading>Planning</Loading>}
            {plan && (
              <RunStatus
                run={run}
                name={study.id}
                place={
                  run.status === "running" && !settings.quick
                    ? `in this page (${roughTime(plan.seconds / SLOW_WORKERS)})`
                    : "in this page"
                }
              >
                {run.status === "stopped" && (
                  <Button icon={Play} onClick={run.start}>
                    Run again
                  </Button>
                )}
                <ServerButton path="reproduce" body={body} />
              </RunStatus>
            )}
          </div>
        )}
        {paper && (
          <PaperTables
            paper={paper}
            request={{ call: "reproduce", body: stored.report?.request ?? body }}
          />
        )}
      </Section>
    </Article>
  );
}
