import type { ReactNode } from "react";
import { Select } from "@/controls/fields";
import { setSharedQuery } from "@/state/query";

const WORD_SIZES = [8, 16, 26, 29, 32, 51, 52, 64];
const ORDERS = { le: "least significant first", be: "most significant first" };

/** How to read a scalar that is typed as an array of limbs or bytes. */
export default function LimbsField({ limbs = "" }: { limbs?: string }): ReactNode {
  const choices = Object.entries(ORDERS).flatMap(([order, meaning]) =>
    WORD_SIZES.map((size) => ({
      value: `${size}${order}`,
      label: `${size} bits each, ${meaning}`,
    })),
  );
  if (!choices.some(({ value }) => value === limbs)) {
    choices.unshift({ value: limbs, label: limbs || "Choose a size and order…" });
  }
  return (
    <div className="row limbs">
      <Select
        label="The array’s words"
        value={limbs}
        choices={choices}
        onChange={(next) => setSharedQuery({ limbs: next })}
      />
    </div>
  );
}
