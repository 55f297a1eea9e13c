import type { Result } from "@core/types";
import { minIndex } from "d3-array";
import type { PointerEvent, ReactNode } from "react";
import { hideTooltip, showTooltip } from "@/charts/tooltip";
import { Tex } from "@/text/Tex";
import type { Point } from "./geometry";
import { useNotation } from "./useNotation";

function TermTip({ result, index }: { result: Result; index: number }): ReactNode {
  const written = useNotation(result);
  const piece = written?.result === result ? written.notation.sum.pieces[index] : undefined;
  return (
    <>
      {piece && <Tex>{piece.text}</Tex>}
      <p className="note">
        Term {index + 1} of {result.terms.length}
      </p>
    </>
  );
}

interface Props {
  result: Result;
  /** Where each term is drawn. */
  points: Point[];
  area: { y?: number; width: number; height: number };
  onLight?: (term: number | null) => void;
}

const REACH = 48;

/** An invisible area that lights and describes the term nearest to the pointer. */
export function TermTarget({ result, points, area, onLight }: Props): ReactNode {
  function leave(): void {
    onLight?.(null);
    hideTooltip();
  }

  function point(event: PointerEvent<SVGRectElement>): void {
    const toChart = event.currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toChart);
    const distances = points.map((at) => Math.hypot(at[0] - x, at[1] - y));
    const index = minIndex(distances);
    if (index < 0 || (distances[index] as number) > REACH) {
      leave();
      return;
    }
    onLight?.(index);
    showTooltip(event, <TermTip result={result} index={index} />);
  }

  return (
    <rect
      x={-10}
      y={area.y ?? -10}
      width={area.width + 20}
      height={area.height + (area.y === undefined ? 20 : 0)}
      fill="none"
      pointerEvents="all"
      onPointerMove={point}
      onPointerUp={point}
      onPointerLeave={(event) => event.pointerType !== "touch" && leave()}
    />
  );
}
