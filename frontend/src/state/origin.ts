/** Ties each response of the core to the call that produced it, so that no caption or export can
 * describe a newer request than the one that is drawn. */
import type { Query } from "@core/types";

export interface Origin {
  call: string;
  request: Partial<Query>;
}

/** A symbol key is copied by `{ ...response }` and ignored by `JSON.stringify`. */
const ORIGIN = Symbol("origin");

/** Records `origin` on `response` and on each of its `results`. Returns `response`. */
export function setOrigin<Response>(response: Response, origin: Origin): Response {
  const { results } = response as { results?: object[] };
  for (const target of [response as object, ...(results ?? [])]) {
    Object.assign(target, { [ORIGIN]: origin });
  }
  return response;
}

export function getOrigin(response: object): Origin | undefined {
  return (response as { [ORIGIN]?: Origin })[ORIGIN];
}
