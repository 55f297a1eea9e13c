/** Which address lets other people open a link. */

export const isLocal = ({ hostname }: URL): boolean =>
  /^(.*\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname);

/** The link at the room's address, where there is one, and without the server's token. */
export function sharedLink(url: string, room?: string | null): URL {
  const link = new URL(url);
  const [path = "", search] = link.hash.split(/\?(.*)/s);
  const parameters = new URLSearchParams(search);
  parameters.delete("token");
  const hash = parameters.size > 0 ? `${path}?${parameters}` : path;
  return new URL(hash, room ?? link);
}

/** The room's address under `chainlab serve --classroom`. A static site has none. */
export async function fetchRoom(): Promise<string | null> {
  const reply = await fetch("api/v1/health");
  return reply.ok ? (await reply.json()).classroom : null;
}
