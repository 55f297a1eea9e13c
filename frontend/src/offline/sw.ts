/** The service worker. It serves the app when its host is unreachable, and unregisters itself when
 * the host serves another site. */
import { getAppCacheName, getLessonCacheName, isAppCacheName } from "./cacheNames";

declare const self: ServiceWorkerGlobalScope & {
  /** The files of the app, inserted by the build. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

const PAGE_PATH = "index.html";
/** The tag in index.html that identifies the app. */
const PAGE_MARKER = 'name="application-name" content="Chainlab"';
const NETWORK_TIMEOUT_MILLISECONDS = 3000;

const files = self.__WB_MANIFEST;
const { scope } = self.registration;
const appCacheName = getAppCacheName(
  scope,
  String(files.find(({ url }) => url === PAGE_PATH)?.revision),
);

async function cacheApp(): Promise<void> {
  const cache = await caches.open(appCacheName);
  // A file without a revision has a content hash in its name, so the HTTP cache may supply it.
  await cache.addAll(
    files.map(
      ({ url, revision }) => new Request(url, { cache: revision ? "no-cache" : "default" }),
    ),
  );
  await self.skipWaiting();
}

/** Keeps the previous version too: a tab that is still open loads its views from there. */
async function deleteOldVersions(): Promise<void> {
  const names = (await caches.keys()).filter(
    (name) => isAppCacheName(scope, name) && name !== appCacheName,
  );
  await Promise.all(names.slice(0, -1).map((name) => caches.delete(name)));
}

async function uninstall(): Promise<void> {
  const names = (await caches.keys()).filter(
    (name) => isAppCacheName(scope, name) || name === getLessonCacheName(scope),
  );
  await Promise.all([self.registration.unregister(), ...names.map((name) => caches.delete(name))]);
}

/** Bypasses the HTTP cache. A server error is a failure, as from a proxy whose backend is down. */
async function fetchFresh(request: Request | string): Promise<Response> {
  const response = await fetch(request, { cache: "no-store" });
  if (response.status >= 500) throw new Error(`${response.url} has status ${response.status}`);
  return response;
}

/** Fetches what should be the app's page, and uninstalls the worker if it is anything else. */
async function fetchPage(request: Request | string): Promise<Response> {
  const response = await fetchFresh(request);
  if (response.type === "opaqueredirect") return response;
  if (!(await response.clone().text()).includes(PAGE_MARKER)) await uninstall();
  return response;
}

/** Responds from `network`, or from the cache `cacheName` if that fails or times out. */
function respondNetworkFirst(
  event: FetchEvent,
  network: Promise<Response>,
  cacheName: string,
  path: string,
): void {
  async function getResponse(): Promise<Response> {
    const timeout = new Promise<undefined>((resolve) =>
      setTimeout(resolve, NETWORK_TIMEOUT_MILLISECONDS),
    );
    const response = await Promise.race([network.catch(() => undefined), timeout]);
    if (response) return response;
    const cached = await caches.match(path, { cacheName, ignoreVary: true });
    // The copy drops the `redirected` flag, with which a navigation would fail.
    return cached ? new Response(cached.body, cached) : fetch(event.request);
  }
  event.respondWith(getResponse());
  event.waitUntil(Promise.allSettled([network]));
}

self.addEventListener("install", (event) => event.waitUntil(cacheApp()));
self.addEventListener("activate", (event) =>
  event.waitUntil(deleteOldVersions().then(() => self.clients.claim())),
);

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/s, "");
  if (request.mode === "navigate" && (path === "" || path === PAGE_PATH)) {
    respondNetworkFirst(event, fetchPage(request), appCacheName, PAGE_PATH);
  } else if (request.mode === "navigate") {
    // The browser loads /docs, or a page of another site, by itself.
    event.waitUntil(Promise.allSettled([fetchPage(PAGE_PATH)]));
  } else if (/^lessons(\.json|\/.+\.yaml)$/.test(path)) {
    respondNetworkFirst(event, fetchFresh(request), getLessonCacheName(scope), path);
  } else if (path.startsWith("assets/") || files.some(({ url }) => url === path)) {
    const cached = caches.match(request, { ignoreVary: true });
    event.respondWith(cached.then((response) => response ?? fetch(request)));
  }
});
