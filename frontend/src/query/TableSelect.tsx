import type { Pricing, TableMode } from "@core/types";
import type { ReactNode } from "react";
import { type Choice, Select } from "@/controls/fields";

const FLAT = "flat";
const TABLE_MODES: Choice<string>[] = [
  { value: "auto", label: "Paid for" },
  { value: "projective", label: "Projective: no inversion, dearer additions" },
  { value: "affine", label: "Affine: one inversion, cheaper additions" },
  { value: "free", label: "Free: computed beforehand" },
];

interface Props {
  table: Pricing["table"];
  onChange: (table: TableMode | undefined) => void;
}

/** Chooses how stored points are paid for. It also shows a mode that only a link or file can set. */
export function TableSelect({ table = "auto", onChange }: Props): ReactNode {
  const isFlat = table instanceof Object;
  const value = isFlat ? FLAT : String(table);
  const custom = { value, label: isFlat ? `A flat ${table.price}` : value };
  const isListed = TABLE_MODES.some((mode) => mode.value === value);
  return (
    <Select
      label="Stored points"
      value={value}
      choices={isListed ? TABLE_MODES : [...TABLE_MODES, custom]}
      onChange={(mode) => onChange(mode === "auto" ? undefined : (mode as TableMode))}
    />
  );
}
