import type { Variant } from "@core/types";
import { Layers } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";

import { Staircase } from "@/chain/Staircase";
import { Button } from "@/controls/Button";
import { Checkbox } from "@/controls/fields";
import { Popover } from "@/controls/Popover";
import { isExponentiation } from "@/query/pricing";
import { sameVariant } from "@/query/variants";
import { useCatalog } from "@/state/calls";
import { setParameters, useParameter, useParameterText } from "@/state/urlState";
import type { Entry } from "./useRanking";

const ProgramPicture = lazy(() => import("./ProgramPicture"));

interface Overlay {
  rivals: Entry[];
  others: Entry[];
}

/** The chains that could be drawn behind the chosen one, and those that are. */
export function useOverlay(entries: Entry[], selected?: Entry, baseline?: Entry): Overlay {
  const [chosen] = useParameter<Variant[]>("overlay", []);
  const untouched = useParameterText("overlay") === null;
  const rivals = entries.filter(
    ({ variant, result }) =>
      !sameVariant(variant, selected?.variant) && result.evaluation !== "program",
  );

  // At first: the plainest method, and the best one that would draw another kind of staircase.
  const contrast = rivals.find(
    ({ result }) =>
      result.bases.length > 1 &&
      result.method !== selected?.result.method &&
      result.cost?.total !== selected?.result.cost?.total,
  );
  const others = rivals.filter((entry) =>
    untouched
      ? entry === baseline || entry === contrast
      : chosen.some((variant) => sameVariant(variant, entry.variant)),
  );

  return { rivals, others };
}

interface Props extends Overlay {
  selected: Entry /** Stands under the staircase. */;
  children: ReactNode;
}

export function Pictures({ selected, rivals, others, children }: Props): ReactNode {
  function overlay(entry: Entry, shown: boolean): void {
    const next = shown ? [...others, entry] : others.filter((other) => other !== entry);
    setParameters({ overlay: next.map(({ variant }) => variant) });
  }

  const isPower = isExponentiation(useCatalog(), selected.request);
  if (selected.result.evaluation === "program" || (isPower && selected.result.method === "best")) {
    return (
      <Suspense fallback={<div aria-busy />}>
        <ProgramPicture entry={selected} />
      </Suspense>
    );
  }

  const results = others.map(({ result }) => result);
  return (
    <div className="stack pictures">
      <Staircase
        result={selected.result}
        others={results}
        controls={
          <Popover label="Chains to overlay" trigger={<Button icon={Layers}>Overlay</Button>}>
            <div className="overlay-list">
              {rivals.map((entry, index) => (
                <Checkbox
                  key={index}
                  label={entry.result.label}
                  value={others.includes(entry)}
                  onChange={(shown) => overlay(entry, shown)}
                />
              ))}
            </div>
          </Popover>
        }
      />
      {children}
    </div>
  );
}
