import { proxy, type Remote, wrap } from "comlink";
import type { ProgressListener } from "./session.ts";
import type { Run } from "./worker.ts";

/** An abandoned call may run this long, since finishing it is often quicker than a new worker. */
const GRACE_MILLISECONDS = 250;

interface Thread {
  worker: Worker;
  run: Remote<Run>;
}

function startThread(): Thread {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return { worker, run: wrap<Run>(worker) };
}

/** Runs calls in order of arrival on up to `size` workers, one call a worker at a time. */
export class Pool {
  readonly #idle: Thread[] = [];
  readonly #waiting: (() => void)[] = [];
  #vacancies: number;

  constructor(size: number) {
    this.#vacancies = size;
  }

  /** An aborted call is dropped while it waits, and its worker is ended once it runs. */
  async run(
    name: string,
    request: string,
    signal?: AbortSignal,
    onProgress?: ProgressListener,
  ): ReturnType<Run> {
    if (this.#vacancies > 0) this.#vacancies--;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      signal?.throwIfAborted();
      const reply = await this.#runOnThread(name, request, signal, onProgress);
      signal?.throwIfAborted();
      return reply;
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#vacancies++;
    }
  }

  async #runOnThread(
    name: string,
    request: string,
    signal?: AbortSignal,
    onProgress?: ProgressListener,
  ): ReturnType<Run> {
    const isNew = this.#idle.length === 0;
    const thread = this.#idle.pop() ?? startThread();
    const finished = new AbortController();
    const failure = new Promise<never>((_, reject) => {
      const until = { signal: finished.signal };
      // A new worker is still loading, and its replacement would have to load again.
      const grace = GRACE_MILLISECONDS * (isNew ? 8 : 1);
      signal?.addEventListener("abort", () => setTimeout(reject, grace, signal.reason), until);
      const notLoaded = () => reject(new Error("the page could not load its calculator"));
      thread.worker.addEventListener("error", notLoaded, until);
    });
    try {
      const reply = await Promise.race([
        thread.run(name, request, onProgress && proxy(onProgress)),
        failure,
      ]);
      this.#idle.push(thread);
      return reply;
    } catch (error) {
      thread.worker.terminate();
      throw error;
    } finally {
      finished.abort();
    }
  }
}
