/** The page's state lives in the URL's fragment, `#/view/more?name=value`, which no server sees. */
import { useCallback, useMemo, useSyncExternalStore } from "react";
import { createStore } from "./store";

/** A string is written as it is and anything else as JSON; `undefined` removes the parameter. */
export type Changes = Record<string, unknown>;

/** The parameters that follow the reader from view to view. */
const SHARED = [
  "k",
  "m",
  "model",
  "models",
  "weights",
  "table",
  "curve",
  "radix",
  "limbs",
  "modulus",
];
/** The parameters that hold typed or uploaded work. A plain link to a view restores its last ones. */
const WORK = ["experiment", "upload", "formula", "computes", "chain", "variants"];

/** Changes to the same parameters that come this close together share one entry in the history. */
const BURST_MILLISECONDS = 800;
/** Browsers ration writes to the history, so a burst is written this often. */
const WRITE_MILLISECONDS = 150;

interface UrlState {
  path: string;
  parameters: URLSearchParams;
}

function parse(hash: string): UrlState {
  const [, path = "", search = ""] = /^#?(?:\/([^?]*))?\??(.*)$/s.exec(hash) ?? [];
  return { path, parameters: new URLSearchParams(search) };
}

function format({ path, parameters }: UrlState): string {
  return `#/${path}${parameters.size > 0 ? `?${parameters}` : ""}`;
}

function applyChanges(parameters: Iterable<[string, string]>, changes: Changes): URLSearchParams {
  const next = new URLSearchParams([...parameters]);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) next.delete(name);
    else next.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
  return next;
}

const urlState = createStore(parse(location.hash));
const workByView = new Map<string, [string, string][]>();

function recordWork(): void {
  const { path, parameters } = urlState.get();
  workByView.set(
    path,
    [...parameters].filter(([name]) => WORK.includes(name)),
  );
}

recordWork();
urlState.subscribe(recordWork);

let burst = { names: "", time: 0 };
let pendingWrite: number | undefined;

function dropPendingWrite(): void {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
}

function write(): void {
  dropPendingWrite();
  history.replaceState(null, "", format(urlState.get()));
}

addEventListener("popstate", () => {
  dropPendingWrite();
  burst = { names: "", time: 0 };
  urlState.set(parse(location.hash));
});

/** Back undoes a change, unless it is made with `replace`. */
export function setParameters(changes: Changes, { replace = false } = {}): void {
  const { path, parameters } = urlState.get();
  const next = { path, parameters: applyChanges(parameters, changes) };
  if (format(next) === format(urlState.get())) return;
  const now = { names: Object.keys(changes).join(), time: performance.now() };
  if (replace || (now.names === burst.names && now.time - burst.time < BURST_MILLISECONDS)) {
    pendingWrite ??= window.setTimeout(write, WRITE_MILLISECONDS);
  } else {
    if (pendingWrite) write();
    history.pushState(null, "", format(next));
  }
  if (!replace) burst = now;
  urlState.set(next);
}

/** The link to a path such as "search" or "learn/3", keeping the shared query. */
export function linkTo(path: string, changes?: Changes): string {
  const shared = [...urlState.get().parameters].filter(([name]) => SHARED.includes(name));
  const work = (!changes && workByView.get(path)) || [];
  return format({ path, parameters: applyChanges([...shared, ...work], changes ?? {}) });
}

export function navigate(path: string, changes?: Changes): void {
  if (pendingWrite) write();
  location.hash = linkTo(path, changes);
}

function useUrlState<Part>(select: (urlState: UrlState) => Part): Part {
  return useSyncExternalStore(urlState.subscribe, () => select(urlState.get()));
}

/** As `linkTo`, kept up to date as the query changes. */
export function useLink(path: string, changes?: Changes): string {
  return useUrlState(() => linkTo(path, changes));
}

/** The whole URL that restores what is on screen. */
export function useCurrentUrl(): string {
  return useUrlState((current) => new URL(format(current), location.href).href);
}

/** The path's segments; the first names the view. */
export function usePath(): string[] {
  const path = useUrlState((current) => current.path);
  return useMemo(() => path.split("/").filter(Boolean), [path]);
}

/** A parameter's text, or null when it is absent. */
export function getParameterText(name: string): string | null {
  return urlState.get().parameters.get(name);
}

/** As `getParameterText`, kept up to date. */
export function useParameterText(name: string): string | null {
  return useUrlState(() => getParameterText(name));
}

/** The JSON in a parameter; text that is not JSON stays text. */
export function decode(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const kindOf = (value: unknown): string => Object.prototype.toString.call(value);

/** Like `useState`, in the URL. A value of another kind than the fallback reads as the fallback. */
export function useParameter<Value>(
  name: string,
  fallback: Value,
): [Value, (value: Value, options?: { replace?: boolean }) => void] {
  const text = useParameterText(name);
  const fallbackJson = JSON.stringify(fallback);
  const value = useMemo(() => {
    const standard = JSON.parse(fallbackJson);
    const given = text === null || typeof standard === "string" ? text : decode(text);
    return given !== null && kindOf(given) === kindOf(standard) ? given : standard;
  }, [text, fallbackJson]);
  const set = useCallback(
    (next: Value, options?: { replace?: boolean }) =>
      setParameters({ [name]: JSON.stringify(next) === fallbackJson ? undefined : next }, options),
    [name, fallbackJson],
  );
  return [value, set];
}
