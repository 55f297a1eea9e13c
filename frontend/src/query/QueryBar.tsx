import "./query.css";
import { lazy, type ReactNode, Suspense } from "react";
import { useCatalog } from "@/state/calls";
import { useSharedQuery } from "@/state/query";
import { PricingFields } from "./PricingFields";
import { type CurveFamily, isExponentiation } from "./pricing";
import { ScalarFields } from "./ScalarFields";
import { TargetSelect } from "./TargetSelect";

const ExponentFields = lazy(() => import("@/program/ExponentFields"));

interface Props {
  /** Whether the view takes a second scalar. */
  pairs?: boolean;
  /** Which kind of curve the view can price. */
  family?: CurveFamily | "none";
  /** The view's own controls. */
  children?: ReactNode;
}

/** Edits the query that all views share. */
export function QueryBar({ pairs = true, family = "any", children }: Props): ReactNode {
  const isPower = isExponentiation(useCatalog(), useSharedQuery()) && family === "any";
  return (
    <form className="query" aria-label="Query" onSubmit={(event) => event.preventDefault()}>
      {family === "any" && <TargetSelect isPower={isPower} />}
      <ScalarFields pairs={pairs} noun={isPower ? "Exponent" : "Scalar"} />
      {family !== "none" && <PricingFields family={family} />}
      <Suspense>{isPower && <ExponentFields />}</Suspense>
      {children}
    </form>
  );
}
