import type { Pricing, Query } from "@core/types";
import { Scale } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/controls/Button";
import { type Choice, NumberField, Select } from "@/controls/fields";
import { Popover } from "@/controls/Popover";
import { useCatalog } from "@/state/calls";
import { setSharedQuery, uniqueByValue, useOwnModels } from "@/state/query";
import { useLink } from "@/state/urlState";
import { formatNumber } from "@/text/format";
import {
  type CurveFamily,
  fitsFamily,
  getModelGroup,
  getModelName,
  isExponentiation,
  isKoblitz,
  KOBLITZ_EXAMPLE,
  modelOf,
  useFamilyQuery,
  useModel,
} from "./pricing";
import { TableSelect } from "./TableSelect";

const OWN = "own";

const WEIGHT_NAMES: Record<string, string> = {
  S: "Squaring",
  I: "Inversion",
  A: "Addition",
  Ma: "Times a",
  Mb: "Times b",
  Mc: "Times c",
  Md: "Times d",
};

/** Shares all the prices on screen, since those in the address may be of the other family. */
function change({ model, weights, table, curve }: Query, changes: Pricing): void {
  setSharedQuery({ model, weights, table, curve, ...changes });
}

function Weights({ query }: { query: Query }): ReactNode {
  const model = useModel(query);
  const weights = { ...model?.weights, ...query.weights };
  const summary = model?.unit === "M" ? `S = ${formatNumber(weights.S ?? 0)} M` : "Weights";
  return (
    <Popover label="Weights" trigger={<Button icon={Scale}>{summary}</Button>}>
      <p className="note">What each field operation costs, in field multiplications (M).</p>
      <div className="weights">
        {Object.entries(WEIGHT_NAMES).map(([name, label]) => (
          <NumberField
            key={name}
            label={label}
            value={weights[name] ?? 0}
            onChange={(value) => change(query, { weights: { ...query.weights, [name]: value } })}
          />
        ))}
      </div>
      <TableSelect table={query.table} onChange={(table) => change(query, { table })} />
      <div className="row centred">
        <Button onClick={() => change(query, { weights: undefined, table: undefined })}>
          Reset
        </Button>
        <a href={useLink("costs")}>Edit prices, or measure this device</a>
      </div>
    </Popover>
  );
}

/** The coordinate system, the Koblitz curve where there is one, and the weights. */
export function PricingFields({ family }: { family: CurveFamily }): ReactNode {
  const catalog = useCatalog();
  const query = useFamilyQuery(family);
  const model = modelOf(catalog, query);
  const koblitz = isKoblitz(catalog, query);

  const isOffered = (candidate: Pricing["model"]) =>
    fitsFamily(catalog, { model: candidate }, family);
  const ownModels = useOwnModels().filter(isOffered);
  const candidates = uniqueByValue([
    ...ownModels,
    ...catalog.models.map(({ id }) => id).filter(isOffered),
    model,
  ]);
  const getValue = (candidate: typeof model) =>
    typeof candidate === "string" ? candidate : JSON.stringify(candidate);
  const models: Choice<string>[] = candidates.map((candidate) => ({
    value: getValue(candidate),
    label: getModelName(catalog, candidate),
    group:
      typeof candidate === "string" ? getModelGroup(catalog, { model: candidate }) : "Your models",
  }));

  const curves: Choice<string>[] = catalog.curves
    .filter(({ kind }) => kind === "koblitz")
    .map(({ id }) => ({ value: id, label: id }));
  const curve = typeof query.curve === "string" ? query.curve : OWN;
  if (curve === OWN) curves.unshift({ value: OWN, label: "Your own" });

  function chooseModel(value: string): void {
    const chosen = candidates.find((candidate) => getValue(candidate) === value);
    const wantsKoblitz = isKoblitz(catalog, { model: chosen });
    const kept = wantsKoblitz === koblitz;
    change(query, {
      model: chosen,
      curve: wantsKoblitz ? (kept && query.curve) || KOBLITZ_EXAMPLE : undefined,
      weights: kept ? query.weights : undefined,
    });
  }

  return (
    <div className="pricing">
      <Select
        label={isExponentiation(catalog, query) ? "Group" : "Coordinates"}
        value={getValue(model)}
        choices={models}
        onChange={chooseModel}
      />
      {koblitz && (
        <Select
          label="Curve"
          value={curve}
          choices={curves}
          onChange={(id) => change(query, { curve: id })}
        />
      )}
      <Weights query={query} />
    </div>
  );
}
