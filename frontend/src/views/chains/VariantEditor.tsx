import type { Query, Variant } from "@core/types";
import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/controls/Button";
import { Select } from "@/controls/fields";
import { MethodOptions } from "@/controls/MethodOptions";
import { Popover } from "@/controls/Popover";
import { errorAt, Problem } from "@/controls/states";
import { methodsFor } from "@/query/pricing";
import { sameVariant } from "@/query/variants";
import { useCatalog } from "@/state/calls";
import { setParameters } from "@/state/urlState";
import type { Ranked } from "./useRanking";

interface Props {
  query: Query;
  /** The chosen row's variant. */
  variant?: Variant;
  /** The variants that the reader has added. */
  own: Variant[];
  ranked: Ranked;
}

/** Editing a listed variant adds a row beside it; editing an added one changes that row. */
export function VariantEditor({ query, variant, own, ranked }: Props): ReactNode {
  const methods = methodsFor(useCatalog(), query);
  const [kept, setKept] = useState<Variant>();
  const method = methods.find(({ id }) => id === variant?.method) ?? methods[0];
  if (!method) return null;

  const index = own.findIndex((mine) => sameVariant(mine, variant));
  const replacing = index >= 0 && !sameVariant(kept, variant);
  const error = ranked.errors[index];
  const skipped = ranked.skipped.find((entry) => index >= 0 && entry.method === method.id);
  const atOption = method.options.some(({ name }) => errorAt(error, `options.${name}`));

  function save(next?: Variant): void {
    const dropped = !next || replacing ? variant : undefined;
    const others = own.filter((mine) => !sameVariant(mine, dropped) && !sameVariant(mine, next));
    const variants = next ? [...others, next] : others;
    setParameters({
      variants: variants.length ? variants : undefined,
      show: next,
      step: undefined,
    });
  }

  return (
    <Popover label="Method options" trigger={<Button icon={SlidersHorizontal}>Options</Button>}>
      <Select
        label="Method"
        value={method.id}
        choices={methods.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={(id) => save({ method: id, options: {} })}
        hint={`${method.summary} ${method.citation}`}
      />
      <MethodOptions
        method={method}
        options={variant?.options ?? {}}
        error={error}
        onChange={(options) => save({ method: method.id, options })}
      />
      {skipped && !atOption && <Problem error={new Error(skipped.reason)} />}
      {index >= 0 && (
        <div className="row">
          <Button disabled={!replacing} onClick={() => setKept(variant)}>
            Keep this row
          </Button>
          <Button onClick={() => save()}>Remove it</Button>
        </div>
      )}
      <p className="note">
        {replacing ? "A change updates this row." : "A change adds a row to the ranking."}
      </p>
    </Popover>
  );
}
