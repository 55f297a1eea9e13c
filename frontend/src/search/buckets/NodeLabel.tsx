import type { ComponentProps, ReactNode } from "react";
import type { NodeState } from "./graph";

export const NODE_HEIGHT = 22;

interface Props extends Omit<ComponentProps<"g">, "children"> {
  centre: [x: number, y: number];
  width: number;
  text: string;
  state: NodeState | "winning";
  /** Whether the narration is about this node. */
  isCurrent?: boolean;
}

/** A node as a rounded box around its value. A pruned node is struck out. */
export function NodeLabel({ centre, width, text, state, isCurrent, ...rest }: Props): ReactNode {
  return (
    <g
      className="search-node"
      data-state={state}
      data-current={isCurrent}
      transform={`translate(${centre})`}
      {...rest}
    >
      <rect
        x={-width / 2}
        y={-NODE_HEIGHT / 2}
        width={width}
        height={NODE_HEIGHT}
        rx={NODE_HEIGHT / 2}
      />
      <text dy="0.34em">{text}</text>
      {state === "pruned" && <line x1={4 - width / 2} x2={width / 2 - 4} />}
    </g>
  );
}
