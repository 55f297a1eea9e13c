import { CoreError } from "@core/reply";
import { type ReactNode, useEffect, useState } from "react";
import type { CallState } from "@/state/calls";
import { Button } from "./Button";

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="state">
      <p className="state-title">{title}</p>
      {children}
    </div>
  );
}

interface LoadingProps {
  children: ReactNode;
  /** From 0 to 1, where it is known; otherwise the seconds spent are shown. */
  progress?: number;
  onCancel?: () => void;
}

/** Fades in after a moment, so that quick work does not flicker. */
export function Loading({ children, progress, onCancel }: LoadingProps): ReactNode {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds((spent) => spent + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <div className="loading" data-export="omit">
      <progress value={progress} aria-label="Progress" />
      <span role="status">{children}</span>
      {progress === undefined && seconds > 0 && <span className="number">{seconds} s</span>}
      {onCancel && (
        <Button kind="quiet" onClick={onCancel}>
          Cancel
        </Button>
      )}
    </div>
  );
}

/** The core's message as a sentence. */
export function messageOf(error: Error): string {
  return error.message
    .replace(/`([^`]*)`/g, "“$1”")
    .replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
}

/** The message of an error about the given field of the request, or about anything inside it. */
export function errorAt(error: Error | null | undefined, field: string): string | undefined {
  return error instanceof CoreError && error.field.includes(field) ? messageOf(error) : undefined;
}

export function Problem({ error, children }: { error: Error; children?: ReactNode }): ReactNode {
  return (
    <div className="problem" role="alert">
      {error instanceof CoreError && error.field && <code>{error.field}</code>}
      <span>{messageOf(error)}</span>
      {children}
    </div>
  );
}

interface AnswerProps<Data> {
  of: CallState<Data>;
  /** What the wait is for, such as "Searching". */
  loading?: string;
  /** Errors about this field of the request are already shown beside their control. */
  shownElsewhere?: string;
  children: (data: Data) => ReactNode;
}

/** Draws a call's answer, or its wait, cancellation or refusal. An outdated answer is dimmed. */
export function Answer<Data>(props: AnswerProps<Data>): ReactNode {
  const { of: state, loading = "Computing", shownElsewhere = "scalars", children } = props;
  const outdated = state.error !== null || state.cancelled;
  return (
    <div className="answer stack" aria-busy={state.pending}>
      {state.pending && (
        <Loading progress={state.progress} onCancel={state.cancel}>
          {loading}
        </Loading>
      )}
      {state.error && !errorAt(state.error, shownElsewhere) && <Problem error={state.error} />}
      {state.cancelled && (
        <div className="row centred">
          Cancelled. <Button onClick={state.restart}>Run again</Button>
        </div>
      )}
      {state.data !== undefined && (
        <div className="answer-body stack" inert={outdated} data-stale={state.stale}>
          {children(state.data)}
        </div>
      )}
    </div>
  );
}
