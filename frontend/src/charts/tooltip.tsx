import { type DOMAttributes, type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { createStore, useStore } from "@/state/store";

const shown = createStore<{ content: ReactNode; x: number; y: number } | null>(null);
const OFFSET = 14;

export function showTooltip(at: { clientX: number; clientY: number }, content: ReactNode): void {
  shown.set({ content, x: at.clientX, y: at.clientY });
}

export function hideTooltip(): void {
  if (shown.get()) shown.set(null);
}

/** Props that give any element a tooltip on hover, tap and keyboard focus. */
export function tooltip(content: () => ReactNode): DOMAttributes<Element> {
  return {
    onPointerMove: (event) => showTooltip(event, content()),
    onPointerUp: (event) => event.pointerType === "touch" && showTooltip(event, content()),
    onPointerLeave: (event) => event.pointerType !== "touch" && hideTooltip(),
    onFocus: ({ currentTarget }) => {
      if (!currentTarget.matches(":focus-visible")) return;
      const box = currentTarget.getBoundingClientRect();
      showTooltip({ clientX: box.left, clientY: box.bottom - OFFSET / 2 }, content());
    },
    onBlur: hideTooltip,
  };
}

/** The page's one tooltip, kept inside the window. */
export function TooltipLayer(): ReactNode {
  const tip = useStore(shown);
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const events = ["scroll", "keydown", "pointerdown", "popstate"];
    for (const event of events) addEventListener(event, hideTooltip, true);
    return () => {
      for (const event of events) removeEventListener(event, hideTooltip, true);
    };
  }, []);

  useLayoutEffect(() => {
    if (!tip || !box.current) return;
    const { offsetWidth, offsetHeight, style } = box.current;
    const x = Math.max(4, Math.min(tip.x + OFFSET, innerWidth - offsetWidth - 20));
    const below = tip.y + OFFSET + offsetHeight < innerHeight;
    style.translate = `${x}px ${below ? tip.y + OFFSET : tip.y - OFFSET - offsetHeight}px`;
  }, [tip]);

  return (
    tip && (
      <div ref={box} className="tooltip" role="tooltip">
        {tip.content}
      </div>
    )
  );
}
