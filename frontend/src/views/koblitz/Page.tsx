import type { Query, Variant } from "@core/types";
import type { ReactNode } from "react";
import { Ranking } from "@/chain/Ranking";
import { Select } from "@/controls/fields";
import { Answer, Empty } from "@/controls/states";
import { Gains } from "@/koblitz/Gains";
import { KoblitzWalk } from "@/koblitz/KoblitzWalk";
import { useProjectorMode } from "@/presenting/projectorMode";
import { Stage } from "@/presenting/Stage";
import { OptionsButton } from "@/query/OptionsButton";
import { methodsFor, useFamilyQuery } from "@/query/pricing";
import { QueryBar } from "@/query/QueryBar";
import { listedVariants, sameVariant, variantOf } from "@/query/variants";
import { Article, Section } from "@/shell/Article";
import { useCall, useCatalog } from "@/state/calls";
import { setParameters, useLink, useParameter } from "@/state/urlState";
import { PersistInUrl } from "@/state/usePersistedState";
import { Tex } from "@/text/Tex";

const SMALL_SCALAR = "29";
/** The methods whose gains follow a known law. */
const PREDICTED = [
  "tau-jbt",
  "tau-jsf",
  "tau-naf",
  "jbt",
  "jsf",
  "shamir",
  "mbnaf",
  "wnaf",
  "naf",
  "binary",
];
const EXAMPLE_SEED = 1;
const GAIN_SAMPLES = 1000;

interface RankedProps {
  query: Query;
  shown: Variant;
  onShow: (variant: Variant) => void;
}

function Ranked({ query, shown, onShow }: RankedProps): ReactNode {
  const catalog = useCatalog();
  const listed = [true, false].flatMap((quick) => listedVariants(catalog, query, quick));
  const methods = listed.some((variant) => sameVariant(variant, shown))
    ? listed
    : [...listed, shown];
  const request = { ...query, methods };
  const state = useCall("compare", request, { slow: true });
  return (
    <Answer of={state} loading="Comparing the methods">
      {({ results }) => (
        <Ranking
          hint="Choose a row to see its walk above."
          results={results}
          selected={results.find((result) => sameVariant(variantOf(result, methods), shown))}
          onSelect={(result) => onShow(variantOf(result, methods))}
          request={{ call: "compare", body: request }}
        />
      )}
    </Answer>
  );
}

/** The gains of the method shown above, until the reader chooses another method here. */
function Theory({ query, shown }: Pick<RankedProps, "query" | "shown">): ReactNode {
  const { methods } = useCatalog();
  const [chosen] = useParameter<Variant>("law", { method: "" });
  const variant = chosen.method ? chosen : shown;
  const method = methods.find(({ id }) => id === variant.method);
  const setVariant = (law: Variant) => setParameters({ law });
  const offered = methods.filter(({ id }) => PREDICTED.includes(id) || id === variant.method);
  const curve = method?.koblitz ? query.curve : undefined;
  return (
    <>
      <div className="method-choice">
        <Select
          label="Method to predict"
          value={variant.method}
          choices={offered.map(({ id, name, koblitz }) => ({
            value: id,
            label: name,
            group: koblitz ? "Koblitz curves" : "Prime fields",
          }))}
          onChange={(id) => setVariant({ method: id })}
        />
        <OptionsButton variant={variant} onChange={setVariant} />
      </div>
      {PREDICTED.includes(variant.method) ? (
        <Gains request={{ ...variant, curve, samples: GAIN_SAMPLES }} />
      ) : (
        <Empty title={`No known law predicts the gains of ${method?.name ?? variant.method}`}>
          Choose another method to predict.
        </Empty>
      )}
    </>
  );
}

/** Links to a small scalar, and to scalars as long as the degree of the curve. */
function Examples({ curve }: Pick<Query, "curve">): ReactNode {
  const named = useCatalog().curves.find(
    ({ id }) => id.toLowerCase() === String(curve).toLowerCase(),
  );
  const bits = named?.bits ?? (curve as { degree?: number }).degree;
  const request = { bits, count: 2, seed: EXAMPLE_SEED, sampling: "top-bit" } as const;
  const [k, m] = useCall("sample", request).data?.scalars.flat() ?? [];
  const small = useLink("koblitz", { k: SMALL_SCALAR, m: undefined, radix: undefined });
  const single = useLink("koblitz", { k, m: undefined, radix: undefined });
  const pair = useLink("koblitz", { k, m, radix: undefined, show: { method: "tau-jbt" } });
  return (
    <p className="note">
      Try <a href={small}>{SMALL_SCALAR}</a>, <a href={k && single}>a full-size scalar</a>, or{" "}
      <a href={k && pair}>a pair in two bases</a>.
    </p>
  );
}

export default function Page(): ReactNode {
  const query = useFamilyQuery("koblitz");
  const methods = methodsFor(useCatalog(), query);
  const [chosen] = useParameter<Variant>("show", { method: "tau-naf" });
  const shown = methods.some(({ id }) => id === chosen.method) ? chosen : { method: "tau-naf" };
  const show = (variant: Variant) => setParameters({ show: variant, law: undefined });
  const start = useProjectorMode() ? "beginning" : "end";

  return (
    <Article
      title="Multiplying without doubling"
      lede={
        <>
          On a Koblitz curve, squaring a point’s coordinates is almost free, and multiplies it by
          the complex number <Tex>{"{\\tau = (\\pm 1 + \\sqrt{-7})/2}"}</Tex>. Written in powers of{" "}
          <Tex>{"\\tau"}</Tex>, a scalar becomes a walk in the plane.
        </>
      }
    >
      <QueryBar family="koblitz">
        <div className="row method-row">
          <div className="method-choice">
            <Select
              label="Method"
              value={shown.method}
              choices={methods.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={(method) => show({ method })}
            />
            <OptionsButton variant={shown} onChange={show} />
          </div>
          <Examples curve={query.curve} />
        </div>
      </QueryBar>
      <PersistInUrl>
        <Stage>
          <KoblitzWalk query={query} variant={shown} start={start} />
        </Stage>
      </PersistInUrl>
      <Section
        title="What each expansion costs"
        lede="With doubling gone, additions are most of a chain’s price, so the methods compete to need fewer terms."
      >
        <Ranked query={query} shown={shown} onShow={show} />
      </Section>
      <Section
        title="Predicted against measured"
        lede="The gain is the factor between one term and the next: the larger the gains, the fewer the additions. Theory says how often each should occur."
      >
        <Theory query={query} shown={shown} />
      </Section>
    </Article>
  );
}
