import "./page.css";
import { SLOW_WORKERS } from "@core/client";
import { Play } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Button } from "@/controls/Button";
import { Empty, Loading, Problem } from "@/controls/states";
import { RunStatus, roughTime } from "@/experiments/RunStatus";
import { usePlan, useRunHere } from "@/experiments/run";
import { ServerButton } from "@/experiments/ServerButton";
import { StoredRun } from "@/experiments/StoredRun";
import { useRunOnServer } from "@/experiments/server";

import { isExperimentReport } from "@/experiments/types";

import { Article, Section } from "@/shell/Article";
import { useParameter } from "@/state/urlState";
import { plural } from "@/text/format";
import { Builder } from "./Builder";
import { useDraft } from "./draft";
import { MissingUpload } from "./MissingUpload";
import { Results } from "./Results";
import { StoredList } from "./StoredList";
import { locate, withUpload } from "./upload";

/** An experiment that should take no longer than this starts without being asked. */
const AUTOMATIC_SECONDS = 8;

export default function Page(): ReactNode {
  const [id] = useParameter("id", "");
  const stored = useRunOnServer(isExperimentReport, id);
  const { experiment, uploading, setExperiment } = useDraft(stored.report);
  const { reference, upload } = uploading;
  const isUploadMissing = reference !== undefined && !upload;
  const body = withUpload(experiment, upload);
  const empty = experiment.methods.length === 0;
  // A new name alone is no reason to run again.
  const question =
    id || empty || isUploadMissing ? null : JSON.stringify({ ...experiment, name: undefined });
  const asked = useMemo(
    () => (question ? { experiment: withUpload(JSON.parse(question), upload) } : null),
    [question, upload],
  );
  const { plan, error } = usePlan(asked);
  const seconds = (plan?.seconds ?? 0) / SLOW_WORKERS;
  const run = useRunHere(isExperimentReport, plan, seconds <= AUTOMATIC_SECONDS, body.scalars);
  const problem = locate(error, upload);
  const resultProps = {
    experiment,
    uploadName: reference && (reference.name ?? "an uploaded file"),
    // Without its scalars the request would run on random ones.
    request: isUploadMissing ? undefined : { call: "experiments", body },
  };

  function here(): ReactNode {
    if (isUploadMissing) return <MissingUpload uploading={uploading} />;
    if (empty)
      return <Empty title="Nothing to compare yet">Add a method, or start from a question.</Empty>;
    if (problem) return <Problem error={problem} />;
    if (!plan) return <Loading>Planning</Loading>;
    const buttons = (
      <>
        {run.status !== "done" && (
          <Button kind="primary" icon={Play} onClick={run.start}>
            Run in this page
          </Button>
        )}
        <ServerButton path="experiments" body={body} />
      </>
    );
    if (run.status === "idle") {
      return (
        <Empty title={`This one takes ${roughTime(seconds)}`}>
          <p>
            It has {plural(plan.recodings, "recoding")}. The results appear as they come, and you
            can stop at any time.
          </p>
          <div className="row">{buttons}</div>
        </Empty>
      );
    }
    return (
      <>
        <RunStatus run={run} name={experiment.name ?? "experiment"} place="in this page">
          {buttons}
        </RunStatus>
        {run.report && <Results report={run.report} {...resultProps} />}
      </>
    );
  }

  return (
    <Article
      title="Which method wins on average?"
      lede="One scalar proves little. An experiment gives every method the same random scalars, or your own, and measures the mean with its error. One seed gives the same results here and on the server."
    >
      <div className="workbench">
        <Builder
          experiment={experiment}
          onChange={setExperiment}
          uploading={uploading}
          error={error}
        />
        <div className="stack">
          {id ? <StoredRun run={stored} onLeave={() => setExperiment(experiment)} /> : here()}
          {stored.report?.results && <Results key={id} report={stored.report} {...resultProps} />}
        </div>
      </div>
      <Section
        title="Kept on the server"
        lede="These run on all the server’s cores, go on when you close the page, and survive a restart."
      >
        <StoredList />
      </Section>
    </Article>
  );
}
