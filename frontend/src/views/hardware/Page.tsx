import type { WordBits } from "@core/types";
import "@/query/options.css";
import "./hardware.css";
import type { Options } from "@core/types";
import type { ReactNode } from "react";
import { HornerForm } from "@/chain/HornerForm";
import { familyOfBase } from "@/charts/colours";
import { Checkbox, NumberField, Select } from "@/controls/fields";
import { Segmented } from "@/controls/Segmented";
import { Answer } from "@/controls/states";
import { Stage } from "@/presenting/Stage";
import { useFamilyQuery, useModel } from "@/query/pricing";
import { QueryBar } from "@/query/QueryBar";
import { Article } from "@/shell/Article";
import { useCallList, useCatalog } from "@/state/calls";
import { setParameters, useParameter } from "@/state/urlState";
import { Assumptions } from "./Assumptions";
import { Misprint } from "./Misprint";
import { Quoted } from "./Quoted";
import { UnitPlayer } from "./UnitPlayer";

const ODD_BASES = [3, 5, 7];
const FULL_SIZE = "0xb7e151628aed2a6abf7158809cf4f3c762e7160f";
const EXAMPLES = [
  { name: "the slides’ 87", k: "87" },
  { name: "160 bits", k: FULL_SIZE },
  { name: "a multiplier so fast that it stalls", k: FULL_SIZE, assume: { product_cycles: 2 } },
];

export default function Page(): ReactNode {
  const { scalars, model, weights, radix } = useFamilyQuery("prime");
  const prices = useModel({ model, weights })?.prices;
  const offered = ODD_BASES.filter((base) => !prices || familyOfBase(base) in prices);
  const [wanted, setBases] = useParameter("bases", [2, ...ODD_BASES]);
  const bases = wanted.filter((base) => offered.includes(base) || !ODD_BASES.includes(base));
  const [selection, setSelection] = useParameter("selection", "approx");
  const [seed, setSeed] = useParameter("seed", 0);
  const [wordBits, setWordBits] = useParameter<WordBits>("word", 12);
  const [assumptions, setAssumptions] = useParameter<Record<string, number>>("assume", {});
  const [position, setPosition] = useParameter("cycle", 0);
  const selections = useCatalog()
    .methods.find(({ id }) => id === "on-the-fly")
    ?.options.find(({ name }) => name === "selection")?.choices;

  const options: Options = { bases, selection, seed };
  const pricing = { model, weights, radix };
  const state = useCallList("hardware", [
    { scalars: scalars.slice(0, 1), ...pricing, options, word_bits: wordBits, assumptions },
  ]);
  const run = state.data?.[0]?.answer;

  const toggle = (base: number, on: boolean) =>
    setBases([2, ...ODD_BASES.filter((odd) => (odd === base ? on : wanted.includes(odd)))]);
  const show = ({ k, assume }: (typeof EXAMPLES)[number]) =>
    setParameters({ k, assume, radix: undefined, bases: undefined, cycle: undefined });

  return (
    <Article
      title="Recoding on the fly, cycle by cycle"
      lede="A chip cannot afford to search for a chain. The unit in Chabrier and Tisserand’s slides of 2013 peels factors off the scalar, one word a clock cycle, while the curve unit beside it is already multiplying the point."
    >
      <QueryBar pairs={false} family="prime">
        <div className="row method-row unit-options">
          <fieldset className="field">
            <legend className="label">Bases besides 2</legend>
            <div className="row">
              {offered.map((base) => (
                <Checkbox
                  key={base}
                  label={base}
                  value={bases.includes(base)}
                  onChange={(on) => toggle(base, on)}
                />
              ))}
            </div>
          </fieldset>
          <Select
            label="Selection function"
            value={selection}
            choices={(selections ?? []).map((value) => ({ value, label: value }))}
            onChange={setSelection}
          />
          {selection === "random" && (
            <NumberField integer label="Seed" value={seed} onChange={setSeed} />
          )}
          <Segmented
            label="Word"
            value={String(wordBits)}
            choices={["12", "24"].map((value) => ({ value, label: `${value} bits` }))}
            onChange={(value) => setWordBits(Number(value) as WordBits)}
          />
          <p className="note unit-examples">
            Try
            {EXAMPLES.map((example) => (
              <button
                key={example.name}
                type="button"
                className="link"
                onClick={() => show(example)}
              >
                {example.name}
              </button>
            ))}
          </p>
        </div>
      </QueryBar>
      <Answer of={state} loading="Running the unit">
        {([latest]) =>
          latest && (
            <>
              <Stage>
                <UnitPlayer
                  run={latest.answer}
                  request={latest.request}
                  position={position}
                  onPosition={(next) => setPosition(next, { replace: true })}
                />
              </Stage>
              <HornerForm result={latest.answer.result} />
            </>
          )
        }
      </Answer>
      {run && (
        <>
          <Assumptions
            run={run}
            given={assumptions}
            error={state.error}
            onChange={setAssumptions}
          />
          <Misprint wordBits={run.word_bits} />
          <Quoted {...run.quoted} />
        </>
      )}
    </Article>
  );
}
