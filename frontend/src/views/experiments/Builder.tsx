import type { Method, Variant, Weights } from "@core/types";

import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/controls/Button";
import { FileButton } from "@/controls/FileButton";
import { Checkbox, DraftField, NumberField, Select, TextField } from "@/controls/fields";
import { Popover } from "@/controls/Popover";
import { Segmented } from "@/controls/Segmented";
import { errorAt } from "@/controls/states";
import type { Experiment } from "@/experiments/types";
import { getModelName, isKoblitz, modelOf } from "@/query/pricing";
import { TableSelect } from "@/query/TableSelect";
import { useCatalog } from "@/state/calls";
import { uniqueByValue, useOwnModels } from "@/state/query";
import { plural } from "@/text/format";
import { readNumberList } from "@/text/numbers";
import { optionsText } from "./cells";
import { isPreset } from "./draft";
import { MethodList } from "./MethodList";
import { PRESETS } from "./presets";
import { UploadPanel } from "./UploadPanel";
import type { Uploading } from "./upload";

const NUMBER_LIST = {
  write: (numbers: number[]) => numbers.join(", "),
  expected: "Write numbers, with commas between them.",
};
/** The value of the choice for a setting that the form can show but not make. */
const CUSTOM = "custom";

interface Props {
  experiment: Experiment;
  onChange: (experiment: Experiment) => void;
  uploading: Uploading;
  error: Error | null;
}

interface PartProps extends Omit<Props, "onChange"> {
  change: (changes: Partial<Experiment>) => void;
}

function Scalars({ experiment, change, uploading, error }: PartProps): ReactNode {
  const { bits = [256], samples = 1000, seed = 1, sampling } = experiment;
  const { limits } = useCatalog();
  if (uploading.reference) return <UploadPanel uploading={uploading} />;
  return (
    <>
      <DraftField
        {...NUMBER_LIST}
        label="Sizes in bits"
        read={(text) => readNumberList(text, { integer: true, maximum: limits.scalar_bits })}
        value={bits}
        error={errorAt(error, "bits")}
        onChange={(next) => change({ bits: next })}
      />
      <div className="builder-pair">
        <NumberField
          label="Samples"
          integer
          value={samples}
          error={errorAt(error, "samples")}
          onChange={(next) => change({ samples: next })}
        />
        <NumberField
          label="Seed"
          integer
          value={seed}
          error={errorAt(error, "seed")}
          onChange={(next) => change({ seed: next })}
        />
      </div>
      <div className="builder-pair">
        <Checkbox
          label="Top bit set"
          value={sampling === "top-bit"}
          onChange={(on) => change({ sampling: on ? "top-bit" : undefined })}
        />
        <FileButton accept=".csv,.tsv,.txt,.json,text/*" onFile={uploading.read}>
          Upload scalars
        </FileButton>
      </div>
    </>
  );
}

/** Crosses `squarings` with the other weights of `sets`, which the form does not show. */
function replaceSquarings(sets: Weights[], squarings: number[]): Weights[] | undefined {
  const others = uniqueByValue(sets.length > 0 ? sets.map(({ S, ...rest }) => rest) : [{}]);
  if (squarings.length > 0) return others.flatMap((rest) => squarings.map((S) => ({ ...rest, S })));
  return others.some((rest) => Object.keys(rest).length > 0) ? others : undefined;
}

function Prices({ experiment, change, error }: PartProps): ReactNode {
  const catalog = useCatalog();
  const { curve, weights = [], table, models = [modelOf(catalog, { curve })] } = experiment;
  const koblitz = isKoblitz(catalog, { curve, model: models[0] });
  const ownModels = uniqueByValue([...useOwnModels(), ...models]).filter(
    (model) => typeof model === "object",
  );
  const offered = [
    ...catalog.models.filter((model) => model.koblitz === koblitz).map(({ id }) => id),
    ...ownModels,
  ].map((model) => ({ model, name: getModelName(catalog, model) }));
  const isChosen = (model: unknown) =>
    models.some((one) => JSON.stringify(one) === JSON.stringify(model));
  const chosen = offered.filter(({ model }) => isChosen(model));
  function toggle(toggled: unknown, on: boolean): void {
    change({
      models: offered
        .map(({ model }) => model)
        .filter((model) => (model === toggled ? on : isChosen(model))),
    });
  }
  return (
    <>
      <div className="field builder-models">
        <span className="label">Coordinates</span>
        <Popover
          label="Coordinates"
          trigger={
            <Button>
              {chosen.length === 1 ? chosen[0]?.name : plural(chosen.length, "coordinate system")}
              <ChevronDown aria-hidden />
            </Button>
          }
        >
          <div className="field">
            {offered.map(({ model, name }, index) => (
              <Checkbox
                key={index}
                label={name}
                value={isChosen(model)}
                onChange={(on) => toggle(model, on)}
              />
            ))}
          </div>
        </Popover>
      </div>
      <div className="builder-pair">
        <DraftField
          {...NUMBER_LIST}
          label="Squaring, in M"
          read={readNumberList}
          placeholder="as the model"
          value={[...new Set(weights.flatMap(({ S }) => S ?? []))]}
          error={errorAt(error, "weights")}
          onChange={(list) => change({ weights: replaceSquarings(weights, list) })}
        />
        <TableSelect table={table} onChange={(next) => change({ table: next })} />
      </div>
    </>
  );
}

/** The form of an experiment. */
export function Builder({ onChange, ...props }: Props): ReactNode {
  const { experiment, error } = props;
  const catalog = useCatalog();
  const { methods: entrants, baseline, curve, pairs, name = "" } = experiment;
  const change = (changes: Partial<Experiment>) => onChange({ ...experiment, ...changes });
  const fitting = (kind: Partial<Experiment>): Method[] =>
    catalog.methods.filter(
      ({ koblitz, scalars }) =>
        koblitz === isKoblitz(catalog, { curve: kind.curve }) &&
        scalars.includes(kind.pairs ? 2 : 1),
    );
  const methods = fitting(experiment);
  const isKoblitzCurve = isKoblitz(catalog, { curve });
  const listedCurve = catalog.curves.find(
    ({ id }) => id.toLowerCase() === String(curve).toLowerCase(),
  )?.id;
  const getLabel = ({ method, options }: Variant) =>
    [catalog.methods.find(({ id }) => id === method)?.name ?? method, optionsText(options)]
      .filter(Boolean)
      .join(", ");

  /** Keeps the methods that suit another kind of experiment, or starts with the first that do. */
  function changeKind(changes: Partial<Experiment>): void {
    const suitable = fitting({ ...experiment, ...changes }).map(({ id }) => id);
    const kept = entrants.filter(({ method }) => suitable.includes(method));
    const next = kept.length > 1 ? kept : suitable.slice(0, 3).map((method) => ({ method }));
    change({ ...changes, methods: next, baseline: 0 });
  }

  function changeCurve(id: string): void {
    const bits = [catalog.curves.find((one) => one.id === id)?.bits ?? 256];
    changeKind({ curve: id || undefined, bits, models: undefined, weights: undefined });
  }

  function remove(index: number): void {
    const moved = typeof baseline === "number" && baseline > index ? baseline - 1 : baseline;
    change({
      methods: entrants.toSpliced(index, 1),
      baseline: baseline === index ? undefined : moved,
    });
  }

  return (
    <form className="builder" aria-label="Experiment" onSubmit={(event) => event.preventDefault()}>
      <div className="stack">
        <Select
          label="Start from"
          value={isPreset(experiment) ? name : ""}
          choices={[
            { value: "", label: "Choose a question…" },
            ...PRESETS.map((preset) => ({ value: preset.name ?? "", label: preset.name ?? "" })),
          ]}
          onChange={(chosen) =>
            onChange(PRESETS.find((preset) => preset.name === chosen) ?? experiment)
          }
        />
        <MethodList
          entrants={entrants}
          methods={methods}
          error={error}
          onChange={(next) => change({ methods: next })}
          onRemove={remove}
        />
        <Select
          label="Measure gains over"
          value={typeof baseline === "object" ? CUSTOM : String(baseline ?? "")}
          choices={[
            { value: "", label: "Nothing" },
            ...entrants.map((entrant, index) => ({
              value: String(index),
              label: getLabel(entrant),
            })),
            ...(typeof baseline === "object" ? [{ value: CUSTOM, label: getLabel(baseline) }] : []),
          ]}
          onChange={(index) => change({ baseline: index ? Number(index) : undefined })}
        />
        <Checkbox
          label="Retune each method for the prices"
          value={Boolean(experiment.retune)}
          onChange={(on) => change({ retune: on || undefined })}
        />
      </div>
      <div className="stack">
        <div className="builder-pair">
          <Segmented
            label="Scalars"
            value={pairs ? "pairs" : "single"}
            choices={[
              { value: "single", label: "Single" },
              { value: "pairs", label: "Pairs" },
            ]}
            onChange={(kind) => {
              changeKind({ pairs: kind === "pairs" || undefined });
            }}
          />
          <Select
            label="Curve"
            value={isKoblitzCurve ? (listedCurve ?? CUSTOM) : ""}
            choices={[
              { value: "", label: "Prime field" },
              ...(isKoblitzCurve && !listedCurve ? [{ value: CUSTOM, label: "Your own" }] : []),
              ...catalog.curves
                .filter(({ kind }) => kind === "koblitz")
                .map(({ id }) => ({ value: id, label: id, group: "Koblitz curves" })),
            ]}
            onChange={changeCurve}
          />
        </div>
        <Scalars {...props} change={change} />
      </div>
      <div className="stack">
        <Prices {...props} change={change} />
        <TextField
          label="Name"
          value={name}
          placeholder="Its methods"
          error={errorAt(error, "name")}
          onChange={(next) => change({ name: next || undefined })}
        />
      </div>
    </form>
  );
}
