import { useMutation } from "@tanstack/react-query";
import { BookA, Check, FileText, Puzzle } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/controls/Button";
import { FileButton } from "@/controls/FileButton";
import { Loading, Problem } from "@/controls/states";
import { useKeptOffline } from "@/offline/registration";
import { Article, Section } from "@/shell/Article";
import { linkTo } from "@/state/urlState";
import { openLessonFile, useGuestLessons } from "./guests";
import type { Lesson } from "./lesson";
import { lessons } from "./library";
import { linkToStep, navigateToStep } from "./links";
import { forget, type LessonProgress, useProgress } from "./progress";

function Standing({ lesson, done }: { lesson: Lesson; done?: LessonProgress }): ReactNode {
  if (!done) return lesson.minutes > 0 && `${lesson.minutes} min`;
  if (!done.finished) return `Step ${done.at} of ${lesson.steps.length}`;
  return (
    <span className="good">
      <Check aria-hidden /> Done
    </span>
  );
}

interface EntryProps {
  href: string;
  mark: ReactNode;
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

function Entry(props: EntryProps): ReactNode {
  return (
    <li>
      <a href={props.href}>
        <span className="learn-mark">{props.mark}</span>
        <span className="learn-title">{props.title}</span>
        <span className="note number">{props.aside}</span>
        <span className="learn-summary">{props.children}</span>
      </a>
    </li>
  );
}

export function Contents(): ReactNode {
  const progress = useProgress();
  const keptOffline = useKeptOffline();
  const guests = useGuestLessons().data;
  const opening = useMutation({
    mutationFn: openLessonFile,
    networkMode: "always",
    onSuccess: (lesson) => navigateToStep(lesson, 1),
  });

  return (
    <Article
      title="How to multiply a point, cheaply"
      lede="Short lessons that need only binary numbers and a little algebra. You predict first; then the calculator shows what really happens. It all runs in your browser, and remembers where you stopped."
    >
      <ol className="learn-contents" aria-label="Lessons">
        {[...lessons, ...(guests ?? [])].map((lesson, index) => {
          const done = progress[lesson.id];
          return (
            <Entry
              key={index}
              href={linkToStep(lesson, done && !done.finished ? done.at : 1)}
              mark={index < lessons.length ? index + 1 : <FileText aria-hidden />}
              title={lesson.title}
              aside={<Standing lesson={lesson} done={done} />}
            >
              {lesson.summary}
            </Entry>
          );
        })}
        <Entry
          href={linkTo("learn/puzzle")}
          mark={<Puzzle aria-hidden />}
          title="Match the optimum"
        >
          Build a chain by hand, move by move. Can you beat the algorithms?
        </Entry>
        <Entry href={linkTo("learn/glossary")} mark={<BookA aria-hidden />} title="Glossary">
          Every term that the lessons use, in a sentence or two.
        </Entry>
      </ol>
      <p className="note" role="status">
        {keptOffline &&
          guests &&
          "This browser has saved Chainlab, so it now works without a network."}
      </p>
      <Section
        title="Teaching with it"
        lede="The projector button above enlarges everything. The arrow keys then reveal an answer and turn the page, and with Shift they step a picture. The QR code beside it brings the class to the step you are on."
      >
        <div className="row">
          <FileButton accept=".yaml,.yml" onFile={opening.mutate}>
            Open a lesson file
          </FileButton>
          {Object.values(progress).some(Boolean) && (
            <Button kind="quiet" onClick={() => forget()}>
              Forget my progress
            </Button>
          )}
        </div>
        {opening.isPending && <Loading>Checking the lesson</Loading>}
        {opening.error && <Problem error={opening.error} />}
      </Section>
    </Article>
  );
}
