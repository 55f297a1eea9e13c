/** The lessons in the directory lessons/ beside the page. The page caches each one that it fetches,
 * also before the service worker controls it; the worker serves those copies offline. */
import { getLessonCacheName } from "./cacheNames";

/** The list of names that `chainlab site` writes. */
const INDEX_PATH = "lessons.json";

/** An insecure origin has no cache storage. */
const openCache = async (): Promise<Cache | undefined> =>
  window.caches?.open(getLessonCacheName(new URL(".", location.href).href));

/** Returns the text at `path`, or null if the host has none. Rejects if the host is unreachable. */
async function fetchAndCache(path: string): Promise<string | null> {
  const response = await fetch(path, { cache: "no-cache" });
  const cache = await openCache();
  if (response.ok) await cache?.put(path, response.clone());
  else if (response.status === 404) await cache?.delete(path, { ignoreVary: true });
  return response.ok ? response.text() : null;
}

/** Returns the source of the lesson `id`, or null if there is none. */
export async function fetchPublishedLesson(id: string): Promise<string | null> {
  return /^[\w-]+$/.test(id) ? fetchAndCache(`lessons/${id}.yaml`) : null;
}

/** Returns the lessons that the site lists and those that this browser has opened by link, in order
 * of name. It leaves out any that can be neither fetched nor found in the cache. */
export async function fetchPublishedLessons(): Promise<{ id: string; source: string }[]> {
  const listed: string[] = await fetchAndCache(INDEX_PATH)
    .then((text) => JSON.parse(text ?? "[]"))
    .catch(() => []);
  const requests = (await (await openCache())?.keys()) ?? [];
  const visited = requests.flatMap(({ url }) => /\/lessons\/([\w-]+)\.yaml$/.exec(url)?.[1] ?? []);
  const ids = [...new Set([...listed, ...visited])].sort(
    new Intl.Collator("en", { numeric: true }).compare,
  );
  const sources = await Promise.all(ids.map((id) => fetchPublishedLesson(id).catch(() => null)));
  return ids.flatMap((id, index) => (sources[index] ? { id, source: sources[index] } : []));
}
