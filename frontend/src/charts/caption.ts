/** The one caption writer: what a figure is about, read from the responses that it draws. */
import type { Catalog, Pricing, Query } from "@core/types";
import { extent, group } from "d3-array";
import { getModelName, getTableMode, getWeights, modelOf } from "@/query/pricing";
import { getOrigin } from "@/state/origin";
import { abbreviate, formatCount, formatNumber } from "@/text/format";

/** The members of a request, or of its response, that a caption states. */
interface Facts extends Partial<Query> {
  samples?: unknown;
  bits?: unknown;
  pairs?: boolean;
  seed?: number;
  sampling?: string;
  /** The name of the file that the samples came from. */
  upload?: string;
  baseline?: unknown;
  isPriced: boolean;
  hasRequest: boolean;
}

const SCALAR_LENGTH = 21;
const TABLE_MODES: Record<string, string> = {
  auto: "stored points paid for",
  free: "stored points free",
};

const distinct = <Value>(values: Value[]): Value[] => [...new Set(values)];

function getFacts(response: object): Facts {
  const request = getOrigin(response)?.request;
  const { scalars, samples, bits, baseline, unit, price, results } = response as Record<
    string,
    unknown
  >;
  return {
    ...request,
    scalars: (scalars as string[] | undefined) ?? request?.scalars?.map(String),
    samples,
    bits,
    baseline,
    hasRequest: request !== undefined,
    isPriced:
      request !== undefined && (typeof unit === "string" || (price ?? results) !== undefined),
  };
}

/** "64", or "64 to 256" if the `values` differ. */
function formatRange(values: number[], format = formatNumber): string {
  return distinct((extent(values) as number[]).map(format)).join(" to ");
}

function describeScalars(facts: Facts[], maxLength: number): string[] {
  const descriptions = facts.flatMap(({ scalars = [] }) => {
    const names = scalars.length > 1 ? "nm" : "k";
    const values = scalars.map((text, index) => `${names[index]} = ${abbreviate(text, maxLength)}`);
    return values.length > 0 ? values.join(", ") : [];
  });
  return distinct(descriptions);
}

function describeSamples(facts: Facts[]): string[] {
  const sampled = facts.filter(({ samples }) => typeof samples === "number" && samples > 0);
  if (!sampled[0]) return [];
  const { pairs, upload, seed, sampling, hasRequest } = sampled[0];
  const count = formatRange(
    sampled.map(({ samples }) => Number(samples)),
    formatCount,
  );
  const kind = pairs ? "pair" : "scalar";
  const noun = (hasRequest ? kind : "sample") + (count === "1" ? "" : "s");
  if (upload) return [`${count} ${noun} from ${upload}`];
  const sizes = sampled.flatMap(({ bits }) => (typeof bits === "number" ? bits : []));
  const details = [
    `${count} random ${noun}${sizes.length > 0 ? ` of ${formatRange(sizes)} bits` : ""}`,
    sampling && sampling !== "uniform" && `${sampling} sampling`,
    seed !== undefined && `seed ${seed}`,
  ];
  return [details.filter(Boolean).join(", ")];
}

function describeCurve({ curve }: Pricing): string | undefined {
  if (!(curve instanceof Object)) return curve && `curve ${curve}`;
  const { degree, mu } = curve as { degree?: number; mu?: number };
  return degree ? `Koblitz curve of degree ${degree}, μ = ${mu}` : "a custom curve";
}

/** The model's name, with the prices and formulas that the user supplied. */
function describeModel(catalog: Catalog, pricing: Pricing): string {
  const model = modelOf(catalog, pricing);
  const name = getModelName(catalog, model);
  if (typeof model === "string") return name;
  const edits = [
    ...Object.entries(model.operations ?? {}).map(([id, price]) =>
      price === null ? `no ${id}` : `${id} = ${price}`,
    ),
    ...Object.keys(model.formulas ?? {}).map((id) => `own ${id} formula`),
  ];
  const unit = model.unit && model.unit !== "M" ? `, in ${model.unit}` : "";
  return edits.length > 0 ? `${name} (${edits.join(", ")}${unit})` : name;
}

/** S and I, and every other weight that is not zero. */
function describeWeights(catalog: Catalog, pricings: Pricing[]): string {
  const entries = pricings.flatMap((pricing) =>
    Object.entries(getWeights(catalog, pricing) ?? {}).map(([name, value]) => ({
      name,
      value,
      model: JSON.stringify(pricing.model),
    })),
  );
  const varies = (members: typeof entries) =>
    distinct(members.map(({ value }) => value)).length > 1;
  const byModel: string[] = [];
  const stated: string[] = [];
  for (const [name, members] of group(entries, ({ name }) => name)) {
    const values = members.map(({ value }) => value);
    if (name === "M" || (!"SI".includes(name) && !values.some(Boolean))) continue;
    const isSwept = [...group(members, ({ model }) => model).values()].some(varies);
    if (varies(members) && !isSwept) byModel.push(name);
    else stated.push(`${name} = ${formatRange(values)}\u00a0M`);
  }
  if (byModel.length > 0) stated.push(`${byModel.join(" and ")} by system`);
  return stated.join(", ");
}

function describeTable(pricing: Pricing): string {
  const table = getTableMode(pricing);
  if (typeof table === "object") return `stored points at a flat ${table.price}`;
  return TABLE_MODES[table] ?? `stored points paid for, ${table}`;
}

function describePricing(catalog: Catalog, pricings: Pricing[]): string[] {
  const models = distinct(pricings.map((pricing) => describeModel(catalog, pricing)));
  const ownModels = distinct(
    pricings.flatMap((pricing) =>
      typeof pricing.model === "object" ? describeModel(catalog, pricing) : [],
    ),
  );
  const included = ownModels.length > 0 ? `, among them ${ownModels.join(" and ")}` : "";
  const modelNames =
    models.length > 2 ? [`${models.length} coordinate systems${included}`] : models;
  const options = pricings.flatMap((pricing) =>
    ["opening", "evaluation", "input", "endomorphism"].flatMap((name) => {
      const value = (pricing as Record<string, unknown>)[name];
      return value ? `${name}${value === true ? "" : ` ${value}`}` : [];
    }),
  );
  return distinct([
    ...modelNames,
    describeWeights(catalog, pricings),
    ...pricings.map(describeTable),
    ...options,
  ]);
}

/**
 * States the scalars or samples, curve, models, weights, table mode and baseline of `responses`.
 * A scalar longer than `maxScalarLength` characters is abbreviated.
 */
export function formatCaption(
  catalog: Catalog,
  responses: object[],
  maxScalarLength = SCALAR_LENGTH,
): string {
  const facts = responses.map(getFacts);
  const baselines = facts.map(({ baseline }) => typeof baseline === "string" && baseline);
  const parts = [
    ...describeScalars(facts, maxScalarLength),
    ...describeSamples(facts),
    ...distinct(facts.map(describeCurve)),
    ...describePricing(
      catalog,
      facts.filter(({ isPriced }) => isPriced),
    ),
    ...distinct(baselines).map((label) => label && `baseline ${label}`),
  ].filter(Boolean);
  return parts.length > 0 ? `${parts.join("; ")}.` : "";
}

/** The words that tell the exported files of like figures apart: their one model and scalar. */
export function getFileLabels(catalog: Catalog, responses: object[]): string[] {
  const facts = responses.map(getFacts);
  const models = facts
    .filter(({ isPriced }) => isPriced)
    .map((pricing) => getModelName(catalog, modelOf(catalog, pricing)));
  const scalars = facts.flatMap(({ scalars }) => scalars?.[0]?.slice(0, 8) ?? []);
  return [models, scalars].flatMap((labels) =>
    distinct(labels).length === 1 ? (labels[0] ?? []) : [],
  );
}
