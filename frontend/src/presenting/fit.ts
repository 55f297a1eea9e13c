import type { RefCallback } from "react";

/** Smaller than this, labels could not be read from the back of a room. */
const LEAST_SCALE = 0.7;

/** A ref that keeps two CSS variables on its element: `--fit`, the scale at which it would end
 * within the window, and `--spare`, the height which that scale saves. */
export const measureFit: RefCallback<HTMLElement> = (element) => {
  if (!element?.parentElement) return;
  const { parentElement, style } = element;
  const measure = () => {
    const room = 0.99 * innerHeight - (parentElement.getBoundingClientRect().top + scrollY);
    const scale = Math.max(LEAST_SCALE, Math.min(1, room / element.offsetHeight));
    style.setProperty("--fit", String(scale));
    style.setProperty("--spare", `${(1 - scale) * element.offsetHeight}px`);
  };
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  observer.observe(document.body);
  return () => observer.disconnect();
};
