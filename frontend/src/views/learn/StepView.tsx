import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import { Loading, Problem } from "@/controls/states";
import { measureFit } from "@/presenting/fit";
import { Exhibits } from "./Exhibits";
import { fetchFacts, fill, type KnobValues, requestsOf } from "./facts";
import type { Lesson, LessonStep } from "./lesson";
import { Prediction } from "./Prediction";
import { Prose } from "./Prose";
import type { Attempt } from "./progress";
import { runCachedCall } from "./runCachedCall";
import { listStepProblems } from "./validation";

function useFacts(lesson: Lesson, step: LessonStep, knobs: KnobValues) {
  const requests = requestsOf(lesson, step, knobs);
  const query = useQuery({
    queryKey: ["lesson", step, requests],
    placeholderData: keepPreviousData,
    async queryFn() {
      const facts = await fetchFacts(requests, runCachedCall);
      const [problem] = listStepProblems(lesson, step, facts);
      if (problem) throw new Error(`This setting does not work in the step's ${problem}`);
      return { facts, requests };
    },
  });
  // A knob that the core refuses leaves the last picture, and the knob, on screen.
  const latest = useRef(query.data);
  latest.current = query.data ?? latest.current;
  return { known: latest.current, error: query.error, pending: query.isFetching };
}

interface Props {
  lesson: Lesson;
  step: LessonStep;
  turned: KnobValues;
  onTurn: (turned: KnobValues) => void;
  attempt: Attempt;
  onAttempt: (attempt: Attempt) => void;
  /** The buttons that lead on. */
  children: ReactNode;
}

/** A step's text and pictures, its question, and then what the answer reveals. */
export function StepView(props: Props): ReactNode {
  const { lesson, step, turned, onTurn, attempt, onAttempt, children } = props;
  const { known, error, pending } = useFacts(lesson, step, turned);
  const reveal = attempt.outcome && step.reveal;
  const heading = useRef<HTMLHeadingElement>(null);
  const ready = known !== undefined;
  useEffect(() => {
    if (ready) heading.current?.focus({ preventScroll: true });
  }, [ready]);

  if (!known) return error ? <Problem error={error} /> : <Loading>Asking the calculator</Loading>;
  const { facts } = known;
  const live = { ...known, knobs: lesson.knobs, turned, onTurn };
  return (
    <div className="learn-step" aria-busy={pending} data-revealed={Boolean(reveal)}>
      <div className="learn-words">
        <h2 ref={heading} tabIndex={-1}>
          {fill(step.title, facts)}
        </h2>
        <div className="prose learn-opening">
          <Prose>{fill(step.text, facts)}</Prose>
        </div>
        {step.question && (
          <Prediction
            key={JSON.stringify(attempt.knobs)}
            question={step.question}
            {...known}
            attempt={attempt}
            onAttempt={onAttempt}
          />
        )}
        {reveal && (
          <div className="prose learn-reveal">
            <Prose>{fill(reveal.text, facts)}</Prose>
          </div>
        )}
        {children}
      </div>
      <div ref={measureFit} className="learn-pictures">
        <div className="learn-before stack">
          {error && <Problem error={error} />}
          <Exhibits exhibits={step.show} {...live} />
        </div>
        {reveal && reveal.show.length > 0 && (
          <div className="learn-after stack">
            {error && <Problem error={error} />}
            <Exhibits exhibits={reveal.show} {...live} />
          </div>
        )}
      </div>
    </div>
  );
}
