/** A call's outcome as chainlab.h gives it. JSON text crosses threads faster than objects do. */
export interface Reply {
  status: number;
  json: string;
}

/** The core's refusal. `field` is a path into the request, such as "scalars[0]", or empty. */
export class CoreError extends Error {
  readonly field: string;

  constructor(field: string, message: string) {
    super(message);
    this.field = field;
  }
}

/** Returns the answer, or throws the refusal. */
export function readReply<Answer>({ status, json }: Reply): Answer {
  const body = JSON.parse(json);
  if (status !== 0) throw new CoreError(body.field, body.message);
  return body;
}
