import type { ReactNode } from "react";
import { FAMILIES, type Family, familyColour, familyName } from "./colours";

export interface LegendItem {
  label: string;
  colour: string;
  shape?: "square" | "dot" | "ring" | "line" | "thin" | "dashed";
}

export function Swatch({ colour, shape = "square" }: Omit<LegendItem, "label">): ReactNode {
  return <span className={`swatch ${shape}`} style={{ color: colour }} />;
}

export function Legend({ items }: { items: LegendItem[] }): ReactNode {
  return (
    <ul className="legend" aria-label="Legend">
      {items.map(({ label, ...mark }, index) => (
        <li key={index}>
          <Swatch {...mark} />
          {label}
        </li>
      ))}
    </ul>
  );
}

/** The legend of the given kinds of operation, once each and in the usual order. */
export function familyLegend(families: Family[]): LegendItem[] {
  return FAMILIES.filter((family) => families.includes(family)).map((family) => ({
    label: familyName(family),
    colour: familyColour(family),
  }));
}
