/** The bodies of the core's calls, generated from backend/chainlab/schema by `./run build types`. */
import type { Calls, Pricing, ReportText, Result, Trace } from "./generated/schema";

export type * from "./generated/schema";

export type CallName = keyof Calls;
export type CallRequest<Name extends CallName> = Calls[Name]["request"];

type FieldName<Union> = Union extends unknown ? keyof Union : never;

/** Rejects an undeclared field, which TypeScript would allow in all but an object literal. */
export type ExactRequest<Name extends CallName, Request> = Request &
  NoInfer<{ [Field in Exclude<keyof Request, FieldName<CallRequest<Name>>>]: never }>;

/** The response of call `Name`, narrowed by the fields of `Request` that select its form. */
export type CallResponse<Name extends CallName, Request = unknown> = Request extends { trace: true }
  ? Calls[Name]["response"] & { trace: Trace }
  : Name extends "report"
    ? Request extends { format: string }
      ? ReportText
      : Exclude<Calls[Name]["response"], ReportText>
    : Calls[Name]["response"];

export type Traced = Result & { trace: Trace };

/** The page always holds its scalars as text. */
export interface Query extends Pricing {
  scalars: string[];
}
