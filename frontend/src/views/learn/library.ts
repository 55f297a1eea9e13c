/** The lessons that come with the page: each file of frontend/content/lessons, in order of name. */
import { requestsOf } from "./facts";
import { withGlossary } from "./glossary";
import { type Lesson, readLesson } from "./lesson";

const files = import.meta.glob<string>("../../../content/lessons/*.yaml", {
  eager: true,
  query: "?raw",
  import: "default",
});

/** "3-second-base.yaml" is the lesson "second-base". */
export const lessonId = (path: string): string => path.replace(/^(.*\/)?(\d+-)?|\.ya?ml$/g, "");

/** Throws an error that names the file and the place of the first mistake. */
export function loadLesson(path: string, source: string): Lesson {
  const file = path.replace(/.*\//, "");
  let place = file;
  try {
    const lesson = readLesson(lessonId(path), source);
    for (const [index, step] of lesson.steps.entries()) {
      place = `${file}, step ${index + 1}`;
      requestsOf(lesson, step);
    }
    return withGlossary(lesson);
  } catch (error) {
    throw new Error(`In ${place}: ${(error as Error).message}`);
  }
}

export const lessons: Lesson[] = Object.entries(files)
  .sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true }))
  .map(([path, source]) => loadLesson(path, source));
