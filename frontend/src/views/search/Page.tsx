import type { Catalog, Variant } from "@core/types";
import { Fragment, type ReactNode } from "react";
import { Select } from "@/controls/fields";
import { Segmented } from "@/controls/Segmented";
import { useProjectorMode } from "@/presenting/projectorMode";
import { Stage } from "@/presenting/Stage";
import { OptionsButton } from "@/query/OptionsButton";
import { useFamilyQuery } from "@/query/pricing";
import { QueryBar } from "@/query/QueryBar";
import { BucketSweep } from "@/search/BucketSweep";
import { EXAMPLES, type Example, TYPICAL_SCALAR } from "@/search/examples";
import { SearchPlayer } from "@/search/SearchPlayer";
import { Article, Section } from "@/shell/Article";
import { useCall, useCatalog } from "@/state/calls";
import { setParameters, useLink, useParameter } from "@/state/urlState";
import { PersistInUrl } from "@/state/usePersistedState";

const DEFAULT_SIZE = 4;
const FEWEST_SWEPT_BITS = 17;
const SEARCHES = [
  { value: "dag-bucket", label: "DAG/bucket" },
  { value: "tree", label: "Tree/bucket" },
  { value: "optimal", label: "Optimal" },
  { value: "greedy", label: "Greedy" },
];

const hasBuckets = ({ method }: Variant): boolean => ["dag-bucket", "tree"].includes(method);

/** Returns `variant` with buckets of `size`, which is infinite for unbounded ones. */
function setBucketSize(variant: Variant, size: number): Variant {
  const bucket_size = Number.isFinite(size) ? size : null;
  return hasBuckets(variant)
    ? { ...variant, options: { ...variant.options, bucket_size } }
    : variant;
}

/** Returns the bucket size with which the core runs `variant`. */
function getBucketSize({ methods }: Catalog, { method, options }: Variant): number {
  const specification = methods
    .find(({ id }) => id === method)
    ?.options.find(({ name }) => name === "bucket_size");
  const { bucket_size = specification?.default } = options ?? {};
  return Number(bucket_size ?? Number.POSITIVE_INFINITY);
}

function ExampleLink({ label, query, search, rival }: Example): ReactNode {
  const { scalars, model, table } = query;
  const cleared = { m: undefined, weights: undefined, curve: undefined, radix: undefined };
  return (
    <a href={useLink("search", { ...cleared, k: scalars[0], model, table, search, rival })}>
      {label}
    </a>
  );
}

export default function Page(): ReactNode {
  const shared = useFamilyQuery("prime");
  const query = { ...shared, scalars: shared.scalars.slice(0, 1) };
  const [search, setSearch] = useParameter<Variant>("search", { method: "dag-bucket" });
  const [rival, setRival] = useParameter<Variant>("rival", { method: "" });
  const [sweptSize] = useParameter("size", DEFAULT_SIZE);
  const searches = rival.method ? [search, rival] : [search];
  const catalog = useCatalog();
  const bucketed = searches.find(hasBuckets);
  const size = bucketed ? getBucketSize(catalog, bucketed) : sweptSize;
  const start = useProjectorMode() ? "beginning" : "end";

  const parsed = useCall("parse", {
    scalars: query.scalars,
    radix: query.radix,
  }).data?.scalars[0];
  const small = (parsed?.bits ?? 0) < FEWEST_SWEPT_BITS;

  function resize(nextSize: number): void {
    setParameters({
      size: Number.isFinite(nextSize) ? nextSize : undefined,
      search: setBucketSize(search, nextSize),
      rival: rival.method ? setBucketSize(rival, nextSize) : undefined,
    });
  }

  /** The new method takes over the bucket size, unless that is invalid or unbounded. */
  function chooseMethod(parameter: "search" | "rival", method: string): void {
    const nextSize = Number.isInteger(size) && size > 0 ? size : DEFAULT_SIZE;
    const variant = method ? setBucketSize({ method }, nextSize) : undefined;
    setParameters({ [parameter]: variant, size: nextSize });
  }

  return (
    <Article
      title="Watch the search"
      lede="A chain is found backwards: divide the scalar by 2 or 3, adding or subtracting 1 where it does not go, until 1 is left. The searches differ in how many ways down they keep open. Each picture replays what the real search did."
    >
      <QueryBar pairs={false} family="prime">
        <div className="row method-row">
          <div className="method-choice">
            <Segmented
              label="Search"
              value={search.method}
              choices={SEARCHES}
              onChange={(method) => chooseMethod("search", method)}
            />
            <OptionsButton variant={search} onChange={setSearch} />
          </div>
          <div className="method-choice">
            <Select
              label="Race against"
              value={rival.method}
              choices={[{ value: "", label: "No race" }, ...SEARCHES]}
              onChange={(method) => chooseMethod("rival", method)}
            />
            <OptionsButton variant={rival} onChange={setRival} />
          </div>
          <p className="note">
            Try{" "}
            {EXAMPLES.map((example, index) => (
              <Fragment key={example.label}>
                {index > 0 && (index < EXAMPLES.length - 1 ? ", " : " or ")}
                <ExampleLink {...example} />
              </Fragment>
            ))}
            .
          </p>
        </div>
      </QueryBar>
      <PersistInUrl>
        <Stage>
          <SearchPlayer query={query} searches={searches} start={start} />
        </Stage>
      </PersistInUrl>
      <Section
        title="What a larger bucket buys"
        lede={`A bucket keeps only its smallest values. More room means more work, and usually a cheaper chain.${small ? " A small scalar leaves little to prune, so this shows a 255-bit one." : ""} The slider also sets the search above.`}
      >
        {parsed && (
          <BucketSweep
            query={small ? { ...query, scalars: [TYPICAL_SCALAR], radix: undefined } : query}
            bases={search.options?.bases}
            size={size}
            onSize={resize}
          />
        )}
      </Section>
    </Article>
  );
}
