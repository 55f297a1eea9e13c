import "./experiments.css";
import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/controls/Button";
import { Loading, Problem } from "@/controls/states";
import { download, fileStem } from "@/text/download";
import type { Run } from "./run";
import type { Format } from "./types";

const FORMATS: { format: Format; label: string; ending: string }[] = [
  { format: "csv", label: "CSV", ending: "csv" },
  { format: "json", label: "JSON", ending: "json" },
  { format: "latex", label: "LaTeX", ending: "tex" },
];

/** "about 40 seconds" */
export function roughTime(seconds: number): string {
  if (seconds < 1.5) return "about a second";
  if (seconds < 100) return `about ${Math.round(seconds)} seconds`;
  return seconds < 6000
    ? `about ${Math.round(seconds / 60)} minutes`
    : `about ${Math.round(seconds / 3600)} hours`;
}

interface Props {
  run: Run<{ progress: number }>;
  /** Names the downloaded files. */
  name: string;
  place: string;
  /** Stands in place of the progress bar while nothing runs. */
  children?: ReactNode;
}

/** A run's progress with its Cancel button, and then its downloads. */
export function RunStatus({ run, name, place, children }: Props): ReactNode {
  const progress = run.report?.progress ?? 0;
  const percent = `${Math.floor(100 * progress)}%`;
  const save = useMutation({
    mutationFn: async ({ format, ending }: (typeof FORMATS)[number]) =>
      download(`${fileStem(name)}.${ending}`, await run.text(format)),
    networkMode: "always",
  });
  const error = run.error ?? save.error;
  return (
    <>
      <div className="run-status" data-status={run.status}>
        {run.status === "running" ? (
          <Loading progress={progress} onCancel={run.stop}>
            Running {place}{" "}
            <span aria-hidden className="number">
              {percent}
            </span>
          </Loading>
        ) : (
          <div className="row centred">
            {run.status !== "idle" && (
              <span className="note" role="status">
                {run.status === "done" ? `Finished ${place}.` : `Stopped at ${percent}.`}
              </span>
            )}
            {children}
          </div>
        )}
        {progress > 0 && (
          <div>
            {FORMATS.map((entry) => (
              <Button
                key={entry.format}
                kind="quiet"
                icon={Download}
                aria-label={`Download all results as ${entry.label}`}
                onClick={() => save.mutate(entry)}
              >
                {entry.label}
              </Button>
            ))}
          </div>
        )}
      </div>
      {error && <Problem error={error} />}
    </>
  );
}
