import { type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from "react";

/** An element's width in sixteenths of a rem, so that drawings grow with the type on a projector. */
export function useWidth<Box extends Element = HTMLDivElement>(): [RefObject<Box | null>, number] {
  const box = useRef<Box>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setWidth(Math.floor((element.clientWidth * 16) / rem));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [box, width];
}

/** The plotting area, inside the margins. */
export interface Area {
  width: number;
  height: number;
}

interface Props {
  /** What a screen reader says in place of the picture. */
  label: string;
  /** With the margins; it may depend on the width. */
  height: number | ((width: number) => number);
  margin?: Partial<Record<"top" | "right" | "bottom" | "left", number>>;
  /** Set it when marks inside take the focus. */
  interactive?: boolean;
  children: (area: Area) => ReactNode;
}

/** An SVG as wide as its container. The children draw with the origin at the area's top left. */
export function Chart({ label, height, margin, interactive, children }: Props): ReactNode {
  const [box, width] = useWidth();
  const { top = 26, right = 14, bottom = 42, left = 44 } = margin ?? {};
  const outerHeight = typeof height === "number" ? height : height(width);
  return (
    <div ref={box} className="chart">
      {width > left + right && (
        <svg
          viewBox={`0 0 ${width} ${outerHeight}`}
          role={interactive ? "group" : "img"}
          aria-label={label}
        >
          <g transform={`translate(${left},${top})`}>
            {children({ width: width - left - right, height: outerHeight - top - bottom })}
          </g>
        </svg>
      )}
    </div>
  );
}
