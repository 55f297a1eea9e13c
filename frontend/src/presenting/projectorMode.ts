import { createStore, useStore } from "@/state/store";

/** The mode is stored per browser and not in the URL, which the audience's phones open. */
const STORAGE_KEY = "chainlab.projector";

const projectorMode = createStore(localStorage.getItem(STORAGE_KEY) === "true");

export const isProjectorMode = projectorMode.get;
export const useProjectorMode = (): boolean => useStore(projectorMode);

export function setProjectorMode(enabled: boolean): void {
  localStorage.setItem(STORAGE_KEY, String(enabled));
  projectorMode.set(enabled);
}
