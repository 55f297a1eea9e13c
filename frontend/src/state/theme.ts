import { createStore, useStore } from "./store";

type Theme = "light" | "dark";

const STORAGE_KEY = "chainlab.theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function preferredTheme(): Theme {
  const chosen = localStorage.getItem(STORAGE_KEY);
  return (chosen ? chosen === "dark" : systemIsDark.matches) ? "dark" : "light";
}

const theme = createStore(preferredTheme());
systemIsDark.addEventListener("change", () => theme.set(preferredTheme()));

export function chooseTheme(chosen: Theme): void {
  localStorage.setItem(STORAGE_KEY, chosen);
  theme.set(chosen);
}

export function useTheme(): Theme {
  return useStore(theme);
}

/** A theme colour such as "var(--dbl)" as "rgb(...)", for a canvas or an interpolator. */
export function resolveColour(colour: string): string {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.colorScheme = theme.get();
  probe.style.color = colour;
  const resolved = getComputedStyle(probe).color;
  probe.remove();
  return resolved;
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
