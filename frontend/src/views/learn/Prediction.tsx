import { call } from "@core/client";
import { Check, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/controls/Button";
import { TextField } from "@/controls/fields";
import { type Facts, fill, type Request } from "./facts";
import type { Question } from "./lesson";
import { mark, rightChoices, solution } from "./marking";
import { Prose } from "./Prose";
import type { Attempt } from "./progress";

interface Props {
  question: Question;
  facts: Facts;
  requests: Record<string, Request>;
  attempt: Attempt;
  onAttempt: (attempt: Attempt) => void;
}

function Choices(props: Props & { onChoose: (given: string) => void }): ReactNode {
  const { question, facts, attempt, onChoose } = props;
  const right = attempt.outcome ? rightChoices(question, facts) : [];
  return (
    <div className="learn-choices">
      {question.choices.map(({ label }, index) => {
        const tried = attempt.tries.includes(String(index));
        const state = right.includes(index) ? "right" : tried ? "wrong" : undefined;
        return (
          <Button
            key={label}
            icon={state && (state === "right" ? Check : X)}
            data-state={state}
            aria-disabled={tried || attempt.outcome !== undefined}
            onClick={() => tried || attempt.outcome || onChoose(String(index))}
          >
            <span>
              <Prose inline>{fill(label, facts)}</Prose>
              {state && <span className="visually-hidden">: {state}</span>}
            </span>
          </Button>
        );
      })}
    </div>
  );
}

function Feedback({ question, facts, attempt }: Props): ReactNode {
  const { outcome, tries, remark } = attempt;
  const answer = question.choices.length === 0 && solution(question, facts);
  if (outcome === "shown") return answer && <b>The answer is {answer}.</b>;
  if (outcome === "right") {
    const estimate = question.within > 0;
    return (
      <>
        <b className="good">{estimate ? "Close enough." : "Right."}</b>{" "}
        {answer ? `${estimate ? `You said ${tries.at(-1)}, and it` : "It"} is ${answer}.` : remark}
      </>
    );
  }
  return (
    tries.length > 0 && (
      <>
        <b className="bad">Not yet.</b> {remark} <Prose inline>{fill(question.hint, facts)}</Prose>
      </>
    )
  );
}

/** Asks before the step reveals anything. A wrong answer earns a hint and another try. */
export function Prediction(props: Props): ReactNode {
  const { question, facts, attempt, onAttempt } = props;
  const [draft, setDraft] = useState(attempt.tries.at(-1) ?? "");
  const [unread, setUnread] = useState<string>();
  const typed = question.choices.length === 0;

  async function submit(given: string): Promise<void> {
    const { verdict, remark } = await mark(question, given, props, call);
    if (verdict === "unread") return setUnread(remark);
    setUnread(undefined);
    const outcome = verdict === "right" ? "right" : undefined;
    onAttempt({ tries: [...attempt.tries, given], remark, outcome });
  }

  return (
    <form
      className="learn-question stack"
      aria-label="Your prediction"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(draft);
      }}
    >
      <div className="learn-ask">
        <Prose>{fill(question.ask, facts)}</Prose>
      </div>
      {!typed && <Choices {...props} onChoose={submit} />}
      {typed && !attempt.outcome && (
        <div className="learn-entry" data-long={question.chain !== undefined}>
          <TextField
            label="Your answer"
            hideLabel
            inputMode={question.chain ? "text" : "decimal"}
            placeholder={
              question.chain ? "a sum, such as 8 + 4 - 1" : question.unit && `in ${question.unit}`
            }
            value={draft}
            error={unread}
            onChange={(text) => {
              setDraft(text);
              setUnread(undefined);
            }}
          />
          <Button kind="primary" type="submit">
            Check
          </Button>
        </div>
      )}
      <div role="status" className="learn-feedback">
        {unread === undefined && <Feedback {...props} />}
      </div>
    </form>
  );
}
