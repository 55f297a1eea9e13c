import type { Radix } from "@core/types";
import type { ReactNode } from "react";
import { Button } from "@/controls/Button";
import { Segmented } from "@/controls/Segmented";
import { useCatalog } from "@/state/calls";
import { setSharedQuery } from "@/state/query";
import { abbreviate } from "@/text/format";

const RANDOM_SIZES = [8, 16, 64, 128, 256, 521, 4096];

interface Props {
  radix?: number;
  onChoose: (scalar: string) => void;
  onRandom: (bits: number) => void;
}

export default function Examples({ radix, onChoose, onRandom }: Props): ReactNode {
  const named = useCatalog().scalars;
  return (
    <>
      <div className="field">
        <span className="label">A random scalar, by bits</span>
        <div className="sizes">
          {RANDOM_SIZES.map((size) => (
            <Button key={size} onClick={() => onRandom(size)}>
              {size}
            </Button>
          ))}
        </div>
      </div>
      <div className="field">
        <span className="label">Named scalars</span>
        <div className="menu">
          {named.map(({ id, name, value }) => (
            <button key={id} type="button" onClick={() => onChoose(value)}>
              {name}
              <span className="note mono">{abbreviate(value, 13)}</span>
            </button>
          ))}
        </div>
      </div>
      <Segmented
        label="Read digits without a prefix as"
        value={String(radix ?? "auto")}
        choices={[
          { value: "auto", label: "they look" },
          { value: "10", label: "decimal" },
          { value: "16", label: "hex" },
          { value: "2", label: "binary" },
        ]}
        onChange={(next) => setSharedQuery({ radix: (Number(next) as Radix) || undefined })}
      />
    </>
  );
}
