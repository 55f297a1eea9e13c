/** The experiment in the form: the URL's draft, or the request of the stored run that is open. */

import type { StoredExperiment } from "@core/types";
import { hashKey } from "@tanstack/react-query";
import { useMemo } from "react";
import type { Entrant, Experiment } from "@/experiments/types";
import { sameVariant } from "@/query/variants";
import { useCatalog } from "@/state/calls";
import { setParameters, useParameter } from "@/state/urlState";
import { FIRST_PRESET, PRESETS } from "./presets";
import { type Uploading, type UploadReference, useUploading } from "./upload";

const toList = <Value>(value: unknown) => (value == null ? undefined : ([value].flat() as Value[]));
const toEntrant = (value: unknown) =>
  (value instanceof Object ? value : { method: value }) as Entrant;

/** A baseline that names one of `methods` becomes its index; any other becomes a variant. */
function resolveBaseline(baseline: unknown, methods: Entrant[]): Experiment["baseline"] {
  if (baseline == null || typeof baseline === "number") return baseline ?? undefined;
  const variant = toEntrant(baseline);
  const index = methods.findIndex((entrant) =>
    typeof baseline === "string"
      ? entrant.method === baseline
      : !entrant.sweep && sameVariant(entrant, variant),
  );
  return index < 0 ? variant : index;
}

/** The API also takes a method's id for a method, and one value for a list. */
function normalizeRequest(request: object): Experiment {
  const { model, models = model, ...fields } = request as Record<string, unknown>;
  const methods = (toList(fields.methods) ?? []).map(toEntrant);
  return {
    ...fields,
    methods,
    bits: toList(fields.bits),
    models: toList(models),
    weights: toList(fields.weights),
    baseline: resolveBaseline(fields.baseline, methods),
  };
}

/** Whether `experiment` is a preset, unedited. */
export function isPreset(experiment: Experiment): boolean {
  return PRESETS.some((preset) => hashKey([preset]) === hashKey([experiment]));
}

interface Draft {
  experiment: Experiment;
  uploading: Uploading;
  /** Replaces the draft, and closes the stored run. */
  setExperiment: (experiment: Experiment) => void;
}

export function useDraft(run?: StoredExperiment): Draft {
  const catalog = useCatalog();
  const [drafted] = useParameter<object>("experiment", FIRST_PRESET);
  const [parameter] = useParameter<Partial<UploadReference>>("upload", {});
  const request = run?.request ?? drafted;
  const experiment = useMemo(() => normalizeRequest(request), [request]);
  const linked = parameter.id === undefined ? undefined : (parameter as UploadReference);
  const reference = linked ?? (run?.uploaded ? { id: run.id } : undefined);

  function save(next: Experiment, upload: UploadReference | undefined): void {
    // A preset's name describes its methods and sizes, so it goes with the first edit.
    const isEdited = isPreset(next)
      ? upload
      : isPreset(experiment) && next.name === experiment.name;
    const name = isEdited ? undefined : next.name;
    setParameters({ experiment: { ...next, name }, upload, id: undefined });
  }

  const uploading = useUploading(reference, experiment, (next, fields = {}) => {
    const { pairs = Boolean(experiment.pairs), ...format } = fields;
    if (pairs === Boolean(experiment.pairs)) return save({ ...experiment, ...format }, next);
    const methods = experiment.methods.filter(({ method }) =>
      catalog.methods.find(({ id }) => id === method)?.scalars.includes(pairs ? 2 : 1),
    );
    save({ ...experiment, ...format, pairs, methods, baseline: undefined }, next);
  });

  return { experiment, uploading, setExperiment: (next) => save(next, reference) };
}
