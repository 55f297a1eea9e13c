import "./costs.css";

import type { Result, Variant } from "@core/types";
import { rollup } from "d3-array";

import type { ReactNode } from "react";
import { CostMatrix } from "@/chain/CostMatrix";
import { Checkbox } from "@/controls/fields";
import { Slider } from "@/controls/Slider";
import { Answer } from "@/controls/states";
import { getModelGroup, getModelName, getWeights, modelOf, useFamilyQuery } from "@/query/pricing";
import { QueryBar } from "@/query/QueryBar";
import { sameVariant, variantOf } from "@/query/variants";
import { Article, Section } from "@/shell/Article";
import { useCallList, useCatalog } from "@/state/calls";
import { setSharedQuery, useOwnModels } from "@/state/query";
import { setParameters, useParameter } from "@/state/urlState";
import type { RestRequest } from "@/text/curl";
import { plural } from "@/text/format";
import { Breakdown } from "./Breakdown";
import { type Contest, contenders, DEFAULT_POINTS, MOST_POINTS, within } from "./contenders";
import { MeasuredWeights } from "./MeasuredWeights";
import { ModelEditor } from "./ModelEditor";
import { SectionLinks, SectionTarget } from "./SectionLinks";
import { WinnerMap } from "./WinnerMap";

const OWN = "own";

/** The `compare` call whose results are exactly a column's cells. */
function getColumnRequest(contest: Contest, results: Result[]): RestRequest {
  const variants = rollup(
    results,
    ([first]) => variantOf(first as Result, contest.methods),
    ({ label }) => label,
  );
  return { call: "compare", body: { ...contest, methods: [...variants.values()] } };
}

export default function Page(): ReactNode {
  const catalog = useCatalog();
  const query = useFamilyQuery("any");
  const current = modelOf(catalog, query);
  const [points, setPoints] = useParameter("points", DEFAULT_POINTS);
  const [withExact, setWithExact] = useParameter<boolean>("exact", true);
  const [cell] = useParameter<{ model?: string; variant?: Variant }>("cell", {});

  const isCurrent = (model: unknown) => JSON.stringify(model) === JSON.stringify(current);
  const isComparable = (model: typeof current) =>
    isCurrent(model) || getModelGroup(catalog, { model }) === getModelGroup(catalog, query);
  const methods = contenders(catalog, query, withExact);
  const models = [...useOwnModels().toReversed(), ...catalog.models.map(({ id }) => id)].filter(
    isComparable,
  );
  const requests = models.map((entry) => ({ ...query, model: entry, methods }));
  const matrix = useCallList("compare", requests);

  const weights = getWeights(catalog, query);
  const weightSlider = (name: string, label: string, max: number, step: number) => (
    <Slider
      label={label}
      value={weights?.[name] ?? 0}
      min={0}
      max={Math.max(max, weights?.[name] ?? 0)}
      step={step}
      onChange={(value) => setSharedQuery({ weights: { ...query.weights, [name]: value } })}
    />
  );

  return (
    <Article
      title="The winner depends on the prices"
      lede="A coordinate system sets what a doubling, a tripling and an addition cost. Your processor sets how a squaring (S) and an inversion (I) compare with a multiplication (M). Move them, and see which method comes first."
    >
      <SectionLinks />
      <QueryBar />
      <div className="row dials">
        {weights && weightSlider("S", "Squaring, S/M", 1.2, 0.01)}
        {weights && weightSlider("I", "Inversion, I/M", 200, 1)}
        <Slider
          label="Most stored points"
          value={points}
          min={0}
          max={MOST_POINTS}
          onChange={setPoints}
        />
        {weights && <MeasuredWeights query={query} />}
      </div>
      <SectionTarget id="matrix">
        <Answer of={matrix} loading="Pricing every method">
          {(answers) => {
            const columns = answers.map(({ request, answer }, index) => ({
              request,
              model: {
                id: typeof request.model === "string" ? request.model : OWN + (index || ""),
                name: getModelName(catalog, modelOf(catalog, request)),
              },
              results: within(answer.results, points),
            }));
            const column =
              columns.find(({ model }) => model.id === cell.model) ??
              columns.find(({ request }) => isCurrent(request.model)) ??
              columns[0];
            const isChosen = (result: Result) =>
              sameVariant(variantOf(result, methods), cell.variant);
            const selected = column?.results.find(isChosen) ?? column?.results[0];
            return (
              <>
                <CostMatrix
                  subtitle="Total cost, in M unless the column says otherwise."
                  caption={`Methods with at most ${plural(points, "stored point")}.`}
                  hint="Choose a cell to take it apart."
                  rows={columns}
                  controls={
                    <Checkbox
                      label="Include the exact searches"
                      value={withExact}
                      onChange={setWithExact}
                    />
                  }
                  selected={selected}
                  onSelect={(result, model) =>
                    setParameters({ cell: { model, variant: variantOf(result, methods) } })
                  }
                  request={columns.map(({ request, results }) =>
                    getColumnRequest(request, results),
                  )}
                />
                {column && selected && (
                  <Breakdown result={selected} name={column.model.name} pricing={column.request} />
                )}
              </>
            );
          }}
        </Answer>
      </SectionTarget>
      <SectionTarget id="map">
        <Section title="Which method wins where">
          <WinnerMap contest={{ ...query, methods }} models={models} points={points} />
        </Section>
      </SectionTarget>
      <SectionTarget id="editor">
        <ModelEditor query={query} />
      </SectionTarget>
    </Article>
  );
}
