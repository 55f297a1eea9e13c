import { createStore } from "@/state/store";

const STORAGE_KEY = "chainlab.token";

/** The server's bearer token. It lasts as long as the tab, and is never put in a link. */
export const token = createStore(sessionStorage.getItem(STORAGE_KEY) ?? "");

/** Whether the server answered 401 to the current token. */
export const isTokenRefused = createStore(false);

token.subscribe(() => {
  sessionStorage.setItem(STORAGE_KEY, token.get());
  isTokenRefused.set(false);
});
