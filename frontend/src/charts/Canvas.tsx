import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from "react";
import { resolveColour, useTheme } from "@/state/theme";
import type { Area } from "./Chart";

export interface Brush {
  context: CanvasRenderingContext2D;
  /** Turns a theme colour such as "var(--dbl)" into one that a canvas takes. */
  colour: (name: string) => string;
}

const resolved = new Map<string, string>();

export const inRem = (units: number): string => `${units / 16}rem`;

interface Props extends Area {
  /** Draws in the units of `Chart`. It runs again when it, the size or the theme changes. */
  paint: (brush: Brush, area: Area) => void;
  style?: CSSProperties;
}

/** For marks too many for SVG. It is hidden from screen readers: label what holds it. */
export function Canvas({ width, height, paint, style }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();

  useLayoutEffect(() => {
    const element = canvas.current;
    const context = element?.getContext("2d");
    if (!element || !context) return;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const scale = (devicePixelRatio * rem) / 16;
    const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
    if (element.width !== size.width || element.height !== size.height) {
      Object.assign(element, size);
    }
    context.reset();
    context.scale(scale, scale);
    const colour = (name: string) => {
      const value = resolved.get(theme + name) ?? resolveColour(name);
      resolved.set(theme + name, value);
      return value;
    };
    paint({ context, colour }, { width, height });
  }, [width, height, paint, theme]);

  return <canvas ref={canvas} style={{ width: inRem(width), height: inRem(height), ...style }} />;
}
