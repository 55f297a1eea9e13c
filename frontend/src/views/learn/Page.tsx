import "./learn.css";
import { type ReactNode, useEffect } from "react";
import { Empty, Loading, Problem } from "@/controls/states";
import { linkTo, setParameters, useParameterText, usePath } from "@/state/urlState";
import { Contents } from "./Contents";
import { GlossaryView } from "./GlossaryView";
import { useGuestLesson } from "./guests";
import { LessonView } from "./LessonView";
import type { Lesson } from "./lesson";
import { lessons } from "./library";
import { PuzzlePage } from "./puzzle/PuzzlePage";

function AtStep({ lesson, step = "1" }: { lesson: Lesson; step?: string }): ReactNode {
  const at = Math.max(1, Math.min(lesson.steps.length, Number.parseInt(step, 10) || 1));
  return <LessonView lesson={lesson} at={at} />;
}

function Guest({ id, step }: { id: string; step?: string }): ReactNode {
  const encoded = useParameterText("lesson");
  const { data, error } = useGuestLesson(id, encoded);
  // The stored file moves into the URL, so that the link and its QR code work on other devices.
  useEffect(() => {
    if (data?.encoded && encoded === null)
      setParameters({ lesson: data.encoded }, { replace: true });
  }, [data, encoded]);
  if (error) return <Problem error={error} />;
  if (data === undefined) return <Loading>Fetching the lesson</Loading>;
  if (data) return <AtStep lesson={data} step={step} />;
  return (
    <Empty title="There is no such lesson">
      <a href={linkTo("learn")}>See all the lessons</a>
    </Empty>
  );
}

export default function Page(): ReactNode {
  const [, id, step] = usePath();
  if (id === undefined) return <Contents />;
  if (id === "glossary") return <GlossaryView />;
  if (id === "puzzle") return <PuzzlePage />;
  const lesson = lessons.find((one) => one.id === id);
  return lesson ? <AtStep lesson={lesson} step={step} /> : <Guest id={id} step={step} />;
}
