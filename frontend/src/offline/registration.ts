import { useSyncExternalStore } from "react";

/** Browsers offer no service worker on plain HTTP. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

/** Caches the published lessons, then installs the service worker, which caches the app. */
export async function registerServiceWorker(): Promise<void> {
  if (!workers) return;
  const { fetchPublishedLessons } = await import("./publishedLessons");
  await fetchPublishedLessons();
  await workers.register("sw.js");
}

function subscribe(listener: () => void): () => void {
  workers?.addEventListener("controllerchange", listener);
  return () => workers?.removeEventListener("controllerchange", listener);
}

/** Whether this browser holds the whole app. */
export const useKeptOffline = (): boolean =>
  useSyncExternalStore(subscribe, () => Boolean(workers?.controller));
