/** Cache names end with the site's base URL, since several sites can share one origin. */

/** Version 1 kept published lessons under this name too, so they stay available. */
export const getLessonCacheName = (baseUrl: string): string => `workbox-runtime-${baseUrl}`;

export const getAppCacheName = (baseUrl: string, revision: string): string =>
  `chainlab-app-${revision}-${baseUrl}`;

/** Returns whether `name` holds a copy of the app, of this or of any earlier version. */
export const isAppCacheName = (baseUrl: string, name: string): boolean =>
  /^(chainlab-app|workbox-precache)-/.test(name) && name.endsWith(`-${baseUrl}`);
