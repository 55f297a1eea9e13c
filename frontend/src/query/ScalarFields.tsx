import { call } from "@core/client";
import type { NamedScalar, ParsedScalar, Query } from "@core/types";
import { BookMarked, Dice5, Plus, X } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Button, IconButton } from "@/controls/Button";
import { TextArea } from "@/controls/fields";
import { Popover } from "@/controls/Popover";
import { messageOf } from "@/controls/states";
import { useCall, useCatalog } from "@/state/calls";
import { setSharedQuery, useSharedQuery } from "@/state/query";
import { abbreviate, plural } from "@/text/format";

const Examples = lazy(() => import("./Examples"));
const LimbsField = lazy(() => import("./LimbsField"));

type Spelling = Pick<Query, "radix" | "limbs">;

async function randomScalars(bits: number, count: number, radix?: number): Promise<string[]> {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const request = { bits, count, seed, sampling: "top-bit" } as const;
  const { scalars } = await call("sample", request);
  return Promise.all(scalars.flat().map((text) => respell(text, radix)));
}

/** Spells `text`, which is written for the default radix, so that `radix` reads the same value. */
async function respell(text: string, radix?: number): Promise<string> {
  if (radix === undefined) return text;
  const { scalars } = await call("parse", { scalars: [text] });
  const { decimal, hex } = scalars[0] as ParsedScalar;
  return radix === 10 ? decimal : hex;
}

function useParsed(text: string, { radix, limbs }: Spelling) {
  const { data, error } = useCall("parse", { scalars: [text], radix, limbs });
  return { scalar: data?.scalars[0], error };
}

/** The catalog's scalar that `text` spells, if any. */
export function useNamedScalar(text: string, spelling: Spelling): NamedScalar | undefined {
  const { scalar } = useParsed(text, spelling);
  return useCatalog().scalars.find(({ value }) =>
    [scalar?.decimal, scalar?.hex, spelling.radix === undefined && text].includes(value),
  );
}

interface FieldProps extends Spelling {
  noun: string;
  name: string;
  text: string;
  onChange: (text: string) => void;
}

function ScalarField({ noun, name, text, radix, limbs, onChange }: FieldProps): ReactNode {
  const { scalar, error } = useParsed(text, { radix, limbs });
  const named = useNamedScalar(text, { radix, limbs });
  const otherSpelling = text.trim() === scalar?.decimal ? scalar.hex : scalar?.decimal;
  return (
    <TextArea
      label={
        <>
          {noun} <var>{name}</var>
        </>
      }
      rows={1}
      placeholder="13, 0xff or 2^127 - 1"
      value={text}
      onChange={onChange}
      onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      error={error ? messageOf(error) : undefined}
      hint={
        scalar
          ? `${plural(scalar.bits, "bit")} · ${abbreviate(otherSpelling ?? "", 36)}${named ? ` · ${named.name}` : ""}`
          : "\u00a0"
      }
    />
  );
}

export function ScalarFields({ pairs, noun }: { pairs: boolean; noun: string }): ReactNode {
  const { scalars: all, radix, limbs } = useSharedQuery();
  const scalars = pairs ? all : all.slice(0, 1);
  const [first = "", second] = scalars;
  const bits = Math.max(4, useParsed(first, { radix, limbs }).scalar?.bits ?? 256);
  const [examplesOpen, setExamplesOpen] = useState(false);

  function choose(chosen: string[]): void {
    setSharedQuery({ scalars: chosen });
    setExamplesOpen(false);
  }
  const chooseRandom = async (size: number) =>
    choose(await randomScalars(size, scalars.length, radix));
  const togglePair = async () =>
    choose(second === undefined ? [first, ...(await randomScalars(bits, 1, radix))] : [first]);

  return (
    <div className="scalars">
      {scalars.map((text, index) => (
        <ScalarField
          key={index}
          noun={noun}
          name={second === undefined ? "k" : index ? "m" : "n"}
          text={text}
          radix={radix}
          limbs={limbs}
          onChange={(next) => setSharedQuery({ scalars: all.with(index, next) })}
        />
      ))}
      <div className="scalar-actions">
        <Popover
          label="Examples"
          open={examplesOpen}
          onOpenChange={setExamplesOpen}
          trigger={<Button icon={BookMarked}>Examples</Button>}
        >
          <Examples
            radix={radix}
            onChoose={async (value) => choose(all.with(0, await respell(value, radix)))}
            onRandom={chooseRandom}
          />
        </Popover>
        <IconButton
          kind="plain"
          icon={Dice5}
          label="Random scalar of the same size"
          onClick={() => chooseRandom(bits)}
        />
        {pairs && (
          <Button
            icon={second === undefined ? Plus : X}
            aria-label={second === undefined ? "Pair: add a scalar" : "Pair: remove a scalar"}
            onClick={togglePair}
          >
            Pair
          </Button>
        )}
      </div>
      <Suspense>
        {scalars.some((text) => /^\s*&?[[{]/.test(text)) && <LimbsField limbs={limbs} />}
      </Suspense>
    </div>
  );
}
