/** Lessons that are not built in: a file opened in this browser, a link that carries such a file,
 * and the lessons published beside the page. */
import { useQuery } from "@tanstack/react-query";
import { fetchPublishedLesson, fetchPublishedLessons } from "@/offline/publishedLessons";
import type { Lesson } from "./lesson";
import { decodeLesson, encodeLesson, getChecksum } from "./lessonLink";
import { loadLesson } from "./library";
import { forget } from "./progress";
import { runCachedCall } from "./runCachedCall";
import { validateLesson } from "./validation";

/** The id of the file last opened in this browser. */
const OPENED_ID = "opened";
const STORAGE_KEY = "chainlab.lesson";

/** Returns `lesson` with its `source` encoded for links, and an id that is unique to that source. */
async function attachSource(lesson: Lesson, source: string): Promise<Lesson> {
  const encoded = await encodeLesson(source);
  return { ...lesson, id: `${OPENED_ID}-${getChecksum(encoded)}`, encoded };
}

/** Validates `file` and stores it as the opened lesson. Rejects with its mistakes. */
export async function openLessonFile(file: File): Promise<Lesson> {
  const source = await file.text();
  const lesson = await attachSource(loadLesson(file.name, source), source);
  await validateLesson(lesson, file.name, runCachedCall, { includeChecks: true });
  localStorage.setItem(STORAGE_KEY, source);
  forget(lesson.id);
  return lesson;
}

async function fetchSource(id: string, encoded: string | null): Promise<string | null> {
  if (encoded !== null) return decodeLesson(encoded);
  if (id === OPENED_ID) return localStorage.getItem(STORAGE_KEY);
  return fetchPublishedLesson(id).catch((cause) => {
    throw new Error(
      `The lesson "${id}" is not saved in this browser, and its host is unreachable.`,
      { cause },
    );
  });
}

/** `encoded` is the link's `lesson` parameter. The query's data is null if there is no such lesson. */
export function useGuestLesson(id: string, encoded: string | null) {
  return useQuery({
    queryKey: ["guest", id, encoded],
    async queryFn(): Promise<Lesson | null> {
      const source = await fetchSource(id, encoded);
      if (source === null) return null;
      const lesson = loadLesson(`${id}.yaml`, source);
      await validateLesson(lesson, `${id}.yaml`, runCachedCall);
      const isStored = id === OPENED_ID && encoded === null;
      return {
        ...lesson,
        id,
        encoded: isStored ? await encodeLesson(source) : (encoded ?? undefined),
      };
    },
  });
}

/** A lesson that cannot be parsed is listed by its name, and its link shows the mistake. */
function loadListedLesson({ id, source }: { id: string; source: string }): Lesson {
  try {
    return { ...loadLesson(`${id}.yaml`, source), id };
  } catch (error) {
    const summary = (error as Error).message;
    return { id, title: id, summary, minutes: 0, knobs: {}, calls: {}, steps: [] };
  }
}

/** The published lessons, then the file last opened. */
export function useGuestLessons() {
  return useQuery({
    queryKey: ["guests"],
    gcTime: 0,
    async queryFn(): Promise<Lesson[]> {
      const published = (await fetchPublishedLessons()).map(loadListedLesson);
      const source = localStorage.getItem(STORAGE_KEY);
      if (source === null) return published;
      return [
        ...published,
        await attachSource(loadListedLesson({ id: OPENED_ID, source }), source),
      ];
    },
  });
}
