import "./chains.css";
import type { Variant } from "@core/types";
import {
  lazy,
  memo,
  type ReactNode,
  Suspense,
  startTransition,
  useEffect,
  useRef,
  useState,
} from "react";
import { TermHighlight } from "@/chain/highlight";
import { Ranking } from "@/chain/Ranking";
import { Answer, Empty } from "@/controls/states";
import { isExponentiation, useFamilyQuery } from "@/query/pricing";
import { QueryBar } from "@/query/QueryBar";
import { isExact, listedVariants, sameVariant } from "@/query/variants";
import { Article } from "@/shell/Article";
import { useCatalog } from "@/state/calls";
import { setParameters, useParameter } from "@/state/urlState";
import { describeMultiple, describePower } from "./headings";
import { OwnChain } from "./OwnChain";
import { Pictures, useOverlay } from "./Pictures";
import { RankingNotes } from "./RankingNotes";
import { type Entry, getRankingRequest, useRanking } from "./useRanking";
import { VariantEditor } from "./VariantEditor";
import { Verdict } from "./Verdict";

const WrittenChain = lazy(() => import("./WrittenChain"));
const BestSearch = lazy(() => import("./BestSearch"));
const Details = lazy(() => import("./Details"));

/** A few frames: a merely deferred render can still land before the next paint, and delay it. */
const LATER_MILLISECONDS = 50;

/** Loads and redraws its children after the ranking has been painted. */
function Later({ children }: { children: ReactNode }): ReactNode {
  const waiting = <div aria-busy />;
  const [shown, setShown] = useState<ReactNode>(waiting);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setShown(children)), LATER_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [children]);
  return <Suspense fallback={waiting}>{shown}</Suspense>;
}

/** Skips redrawing the old answer while a new one is on its way, which halves a keystroke's work. */
const Held = memo(
  ({ children }: { children: ReactNode; held: boolean }) => children,
  (_, next) => next.held,
);

export default function Page(): ReactNode {
  const catalog = useCatalog();
  const query = useFamilyQuery("any");
  const [own] = useParameter<Variant[]>("variants", []);
  const [shown] = useParameter<Variant>("show", { method: "" });
  const [chain, setChain] = useParameter("chain", "");
  const ranked = useRanking(query, own, chain);
  const { entries, priced, slow } = ranked;

  // While the chosen variant is being searched for again, its last chain stays on screen.
  const last = useRef<Entry>(undefined);
  const find = (variant?: Variant) => entries.find((entry) => sameVariant(entry.variant, variant));
  const awaited = slow.running.some((variant) => sameVariant(variant, shown));
  const kept =
    awaited && String(last.current?.result.scalars) === String(entries[0]?.result.scalars);
  const selected = find(shown) ?? (kept ? last.current : undefined) ?? entries[0];
  last.current = selected;

  const isPower = isExponentiation(catalog, query);
  const pair = query.scalars.length > 1;
  const baseline = find(
    listedVariants(catalog, query, true).find(({ method }) => !isExact(catalog, method)),
  );
  const overlay = useOverlay(entries, selected, baseline);
  const edited = own.find((variant) => sameVariant(variant, shown)) ?? selected?.variant;

  return (
    <Article {...(isPower ? describePower(pair) : describeMultiple(pair))}>
      <QueryBar />
      <Answer of={ranked.quick} loading="Comparing the methods">
        {() =>
          selected ? (
            <Held held={ranked.quick.pending}>
              <TermHighlight>
                <Verdict entries={entries} baseline={baseline} />
                <div className="columns">
                  <Ranking
                    subtitle="Cheapest first."
                    hint="Choose a row to see its chain."
                    results={entries.map(({ result }) => result)}
                    selected={selected.result}
                    onSelect={(result) =>
                      setParameters({
                        show: entries.find((entry) => entry.result === result)?.variant,
                        step: undefined,
                      })
                    }
                    request={getRankingRequest(entries)}
                    controls={
                      <VariantEditor query={query} variant={edited} own={own} ranked={ranked} />
                    }
                  >
                    <RankingNotes ranked={ranked} />
                    <OwnChain text={chain} onChange={setChain} priced={priced} pair={pair} />
                  </Ranking>
                  <Pictures selected={selected} {...overlay}>
                    <Later>
                      <WrittenChain result={selected.result} />
                    </Later>
                  </Pictures>
                  {(isPower || shown.method === "best") && (
                    <Suspense>
                      <BestSearch query={query} ranked={ranked} own={own} shown={shown} />
                    </Suspense>
                  )}
                </div>
                <Later>
                  <Details entry={selected} others={overlay.others} />
                </Later>
              </TermHighlight>
            </Held>
          ) : (
            <Empty title="No method can run at these prices">
              <RankingNotes ranked={ranked} />
            </Empty>
          )
        }
      </Answer>
    </Article>
  );
}
