import { useIsFetching } from "@tanstack/react-query";
import { useEffect } from "react";
import { queryClient } from "@/state/calls";

const STORAGE_KEY = "chainlab.fonts-cached";

function loadFonts(): void {
  void import("@/styles/fonts.css").then(() => localStorage.setItem(STORAGE_KEY, "yes"));
}

if (localStorage.getItem(STORAGE_KEY)) loadFonts();

/** On a first visit the fonts wait for the view's first answers, which need the network more. */
export function Fonts(): null {
  const idle = useIsFetching() === 0;
  useEffect(() => {
    // The view's own calls start in effects too, after `idle` was read.
    if (idle && queryClient.isFetching() === 0) loadFonts();
  }, [idle]);
  return null;
}
