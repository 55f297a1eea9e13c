import type { Step } from "@core/types";
import { group, groups, sum } from "d3-array";
import { memo, type ReactNode } from "react";
import { FAMILIES, type Family, familyColour, familyOf } from "@/charts/colours";

export const TAPE_HEIGHT = 22;
const COLUMN_WIDTH = 6;

interface Block {
  family: Family;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Blocks too thin to see are gathered into columns, each stacked by its share of every kind. */
function gathered(blocks: Block[]): Block[] {
  return groups(blocks, ({ left }) => Math.floor(left / COLUMN_WIDTH)).flatMap(([, column]) => {
    const [left, right] = [column[0]?.left ?? 0, column.at(-1)?.right ?? 0];
    let bottom = 0;
    return FAMILIES.flatMap((family) => {
      const width = sum(column, (block) =>
        block.family === family ? block.right - block.left : 0,
      );
      if (width === 0) return [];
      const top = bottom;
      bottom += (TAPE_HEIGHT * width) / (right - left);
      return { family, left, right, top, bottom };
    });
  });
}

/** Every step as a block as wide as its cost times `scale`. */
export const Tape = memo(function Tape(props: { steps: Step[]; scale: number }): ReactNode {
  const { steps, scale } = props;
  const blocks = steps.map((step, index) => ({
    family: familyOf(step.operation, step.part),
    left: (steps[index - 1]?.cost ?? 0) * scale,
    right: step.cost * scale,
    top: 0,
    bottom: TAPE_HEIGHT,
  }));
  const meanWidth = (blocks.at(-1)?.right ?? 0) / blocks.length;
  const gap = meanWidth > 5 ? 1 : 0;
  const outline = ({ left, right, top, bottom }: Block) =>
    `M${left},${top}H${Math.max(left, right - gap)}V${bottom}H${left}Z`;
  const drawn = group(meanWidth < 1 ? gathered(blocks) : blocks, ({ family }) => family);
  return [...drawn].map(([family, members]) => (
    <path key={family} fill={familyColour(family)} d={members.map(outline).join("")} />
  ));
});
