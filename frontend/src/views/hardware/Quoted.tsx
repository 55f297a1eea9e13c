import type { UnitRun } from "@core/types";
import type { ReactNode } from "react";
import { DataTable } from "@/charts/DataTable";
import { Section } from "@/shell/Article";

export function Quoted({ source, device, bits, units }: UnitRun["quoted"]): ReactNode {
  return (
    <Section title="The size of the real thing">
      <DataTable
        title="Area and clock rate: quoted from the slides, not measured here"
        caption={`${source}, for ${bits}-bit scalars on a ${device}.`}
        rows={units}
        columns={[
          { header: "Unit", value: (unit) => unit.name },
          { header: "Bits a word", value: (unit) => unit.word_bits },
          { header: "Slices", value: (unit) => unit.slices },
          { header: "Flip-flops", value: (unit) => unit.flip_flops },
          { header: "Lookup tables", value: (unit) => unit.lookup_tables },
          { header: "MHz", value: (unit) => unit.megahertz },
        ]}
      />
    </Section>
  );
}
