import "./koblitz.css";
import type { Query, Variant, Walk, WalkResult } from "@core/types";
import type { ReactNode } from "react";
import { baseColour } from "@/charts/colours";
import { Figure } from "@/charts/Figure";
import type { LegendItem } from "@/charts/Legend";
import { Player } from "@/controls/Player";
import { Segmented } from "@/controls/Segmented";
import { Answer, Empty } from "@/controls/states";
import { useCall } from "@/state/calls";
import { getOrigin } from "@/state/origin";
import { type Start, usePersistedState, usePosition } from "@/state/usePersistedState";
import { formatCost, formatCount, plural } from "@/text/format";
import { Tex } from "@/text/Tex";
import { Approach } from "./Approach";
import { formatTerm, isSmall, placeText } from "./plane";
import { Spiral } from "./Spiral";

const TERM: LegendItem = { label: "a term: one addition", colour: "var(--add)", shape: "line" };
const TARGET: LegendItem = { label: "the scalar", colour: "var(--ink)", shape: "ring" };
const TURNS: LegendItem[] = [
  { label: "times τ (Frobenius)", colour: baseColour("tau"), shape: "line" },
  { label: "times τ̄ (Verschiebung)", colour: baseColour("tau-bar"), shape: "line" },
];
const SCALAR_NAMES = ["n", "m"].map((name) => ({ value: name, label: name }));

/** Names the reduction, if it changed a scalar. */
function describeReduction({ details, scalars }: WalkResult): ReactNode {
  const { modulus = "", elements = [], whole_group } = details?.reduction ?? {};
  if (elements.every(([r0, r1], index) => r0 === scalars[index] && r1 === "0")) return null;
  const tex = modulus.replaceAll("tau", "\\tau").replace(/\^(\d+)/, "^{$1}");
  return (
    <>
      The scalar is first reduced modulo <Tex>{`{${tex}}`}</Tex>
      {whole_group ? "." : ", which holds in the prime-order subgroup."}
    </>
  );
}

function narrate(result: WalkResult, walk: Walk, position: number): ReactNode {
  const step = walk.steps[position - 1];
  if (!step)
    return `On this curve the scalar acts as ${placeText(walk.target)}. Press play, or step.`;
  const parts = formatTerm(result, position - 1, step.digit).split(/\^(\d+)/);
  const term = parts.map((part, index) => (index % 2 ? <sup key={index}>{part}</sup> : part));
  const cost = result.cost ? `, at a cost of ${formatCost(result.cost.total, result.unit)}` : "";
  return (
    <>
      Term {formatCount(position)} adds {step.digit ? <b>{term}</b> : "only to the other scalar"}
      {position < walk.steps.length
        ? `, which leaves ${placeText(step.rest)}.`
        : `. The walk arrives in ${plural(position, "term")}${cost}.`}
    </>
  );
}

function Walks({ result, request, start }: { result: WalkResult; request: object; start: Start }) {
  const [name, setName] = usePersistedState("of", "n");
  const [position, setPosition] = usePosition(result.terms.length, start);
  const walk = (name === "m" && result.walks[1]) || result.walks[0];
  if (!walk?.steps.length) {
    return <Empty title="There is nowhere to walk">On this curve the scalar acts as zero.</Empty>;
  }
  const pictured = { result, walk, position };
  const turns = result.terms.some(({ exponents }) => exponents[1]) ? TURNS : TURNS.slice(0, 1);
  const table = () => ({
    headers: [
      "Digit",
      "Power of τ",
      "Power of τ-bar",
      "Sum (Re)",
      "Sum (Im)",
      "log2 of the norm left",
    ],
    rows: walk.steps.map(({ digit, sum, rest }, index) => [
      digit,
      ...(result.terms[index]?.exponents ?? []),
      ...sum.point,
      rest.log2_norm,
    ]),
  });

  return (
    <>
      <Player label="Term" position={position} length={walk.steps.length} onChange={setPosition} />
      <div className="walk-narration">
        <p className="prose">{narrate(result, walk, position)}</p>
        {result.walks.length > 1 && (
          <Segmented
            label="Scalar shown"
            hideLabel
            value={name}
            choices={SCALAR_NAMES}
            onChange={setName}
          />
        )}
      </div>
      <div className="columns">
        <Figure
          title="The terms close in on the scalar"
          subtitle={
            isSmall(walk)
              ? "Largest first, each from where the last ended."
              : "Largest first. The view zooms in as the steps shrink."
          }
          legend={[TERM, TARGET]}
          caption={describeReduction(result)}
          source={[result]}
          table={table}
          request={{ call: "walk", body: request }}
        >
          <Approach {...pictured} />
        </Figure>
        {walk.steps[0]?.value ? (
          <Figure
            title="The computation winds outward"
            source={[result]}
            subtitle={
              isSmall(walk)
                ? "Horner’s rule: each τ turns the point and stretches it by √2."
                : "Each τ turns the point and stretches it by √2. The radius is logarithmic."
            }
            legend={[...turns, { ...TERM, label: "addition", shape: "dot" }]}
          >
            <Spiral {...pictured} />
          </Figure>
        ) : (
          <Empty title="This expansion is not a chain">
            Its terms do not nest, so it is computed by a ladder on τ̄ and has no spiral.
          </Empty>
        )}
      </div>
    </>
  );
}

interface Props {
  /** With a Koblitz `curve`. */
  query: Query;
  variant: Variant;
  start: Start;
}

/** A tau-adic expansion as a walk over the lattice Z[tau], term by term. */
export function KoblitzWalk({ query, variant, start }: Props): ReactNode {
  const request = { ...query, ...variant };
  const state = useCall("walk", request, { slow: true });
  return (
    <Answer of={state} loading="Expanding the scalar">
      {(result) => (
        <Walks result={result} request={getOrigin(result)?.request ?? request} start={start} />
      )}
    </Answer>
  );
}
