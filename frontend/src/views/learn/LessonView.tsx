import { ArrowLeft, ArrowRight, Eye } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button } from "@/controls/Button";
import { useLessonKeys } from "@/presenting/remote";
import { ErrorBoundary } from "@/shell/ErrorBoundary";
import { linkTo, navigate, useParameter } from "@/state/urlState";
import type { KnobValues } from "./facts";
import type { Lesson, LessonStep } from "./lesson";
import { lessons } from "./library";
import { linkToStep, navigateToStep } from "./links";
import {
  type Attempt,
  forget,
  getCurrentAttempt,
  isStepDone,
  recordAttempt,
  recordVisit,
  useProgress,
} from "./progress";
import { StepView } from "./StepView";

/** One step of a lesson, counted from 1, with the ways to every other. */
export function LessonView({ lesson, at }: { lesson: Lesson; at: number }): ReactNode {
  const { id, title, steps } = lesson;
  const standing = useProgress()[id];
  const step = steps[at - 1] as LessonStep;
  const [turned, onTurn] = useParameter<KnobValues>("knobs", {});
  const attempt = getCurrentAttempt(lesson, step, turned, standing?.attempts[at]);
  const open = step.question !== undefined && !attempt.outcome;
  const last = at === steps.length;
  const number = lessons.indexOf(lesson) + 1;
  const following = number > 0 ? lessons[number] : undefined;

  const onAttempt = (next: Attempt) => recordAttempt(lesson, at, { ...next, knobs: attempt.knobs });
  const go = (to: number) => navigateToStep(lesson, to);
  function forward(): void {
    if (open) onAttempt({ ...attempt, outcome: "shown" });
    else if (last) navigate(following ? `learn/${following.id}/1` : "learn");
    else go(at + 1);
  }
  useLessonKeys((offset) => {
    if (offset > 0) forward();
    else if (at > 1) go(at - 1);
  });

  useEffect(() => {
    recordVisit(lesson, at);
    scrollTo(0, 0);
  }, [lesson, at]);

  return (
    <article className="learn-lesson">
      <header className="learn-head">
        <h1>
          <a href={linkTo("learn")}>{number > 0 ? `Lesson ${number}` : "Lessons"}</a> {title}
        </h1>
        <nav aria-label="Steps">
          {steps.map((_, index) => (
            <a
              key={index}
              href={linkToStep(lesson, index + 1)}
              aria-current={index + 1 === at && "step"}
              data-done={isStepDone(lesson, index + 1, standing)}
            >
              <span className="visually-hidden">Step {index + 1}</span>
            </a>
          ))}
        </nav>
      </header>
      <ErrorBoundary key={`${id} ${at}`}>
        <StepView {...{ lesson, step, turned, onTurn, attempt, onAttempt }}>
          <div className="row learn-onward">
            {at > 1 && (
              <Button kind="quiet" icon={ArrowLeft} onClick={() => go(at - 1)}>
                Back
              </Button>
            )}
            {last && !open && (
              <Button
                kind="quiet"
                onClick={() => {
                  forget(id);
                  go(1);
                }}
              >
                Start again
              </Button>
            )}
            <Button kind={open ? "quiet" : "primary"} onClick={forward}>
              {open ? "Show me" : last ? (following ? "Next lesson" : "All lessons") : "Next"}
              {open ? <Eye aria-hidden /> : <ArrowRight aria-hidden />}
            </Button>
          </div>
        </StepView>
      </ErrorBoundary>
    </article>
  );
}
