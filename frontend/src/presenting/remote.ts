/** The one handler of the navigation keys, which a presenter's remote also sends. It routes each
 * key to the open lesson or to a player. */
import { least } from "d3-array";
import { type RefObject, useEffect, useEffectEvent } from "react";
import { isProjectorMode } from "./projectorMode";

/** The number of steps to move. An infinite offset means the first or the last position. */
type MoveHandler = (offset: number) => void;

const KEY_OFFSETS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

const players = new Map<Element, MoveHandler>();
let moveLesson: MoveHandler | undefined;

/** Returns the element that holds `player` together with its picture. */
const getStage = (player: Element): Element =>
  player.closest(".stage") ?? player.closest(".figure") ?? player;

/** Returns the distance in pixels between the stage of `player` and the viewport. */
function getViewportDistance(player: Element): number {
  const { top, bottom } = getStage(player).getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom);
}

function findNearestPlayer(): Element | undefined {
  const rendered = [...players.keys()].filter((player) => player.getClientRects().length > 0);
  return least(rendered, getViewportDistance);
}

/** Returns whether the key edits the caret or the selection of a text field. */
function movesCaret({ target, key, repeat, shiftKey }: KeyboardEvent, offset: number): boolean {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (!isField || target.readOnly || target.selectionStart === null) return false;
  if (key.startsWith("Page")) return false;
  const limit = offset < 0 ? 0 : target.value.length;
  const isAtLimit = target.selectionStart === limit && target.selectionEnd === limit;
  return !isAtLimit || (target.value !== "" && (repeat || shiftKey || !key.startsWith("Arrow")));
}

/** Sends the key to the lesson or to the nearest player. With Shift, a lesson is passed over. */
function dispatchKey(event: KeyboardEvent, offset: number): void {
  const isForLesson = moveLesson && !event.shiftKey && Number.isFinite(offset);
  const player = isForLesson ? undefined : findNearestPlayer();
  if (player && !isProjectorMode() && getViewportDistance(player) > 0) return;
  const move = player ? players.get(player) : isForLesson && moveLesson;
  if (!move) return;
  event.preventDefault();
  event.stopPropagation();
  move(offset);
  if (player && isProjectorMode()) getStage(player).scrollIntoView({ block: "nearest" });
}

const getKeyOffset = ({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): number | undefined =>
  altKey || ctrlKey || metaKey ? undefined : KEY_OFFSETS[key];

// In projector mode the keys are taken before the focused control receives them.
addEventListener(
  "keydown",
  (event) => {
    const offset = getKeyOffset(event);
    if (offset && isProjectorMode() && !movesCaret(event, offset)) dispatchKey(event, offset);
  },
  { capture: true },
);

// Otherwise only the arrow keys count, and only if the focused control has no use for them.
addEventListener("keydown", (event) => {
  const offset = getKeyOffset(event);
  if (!offset || isProjectorMode() || event.defaultPrevented) return;
  const { target, key } = event;
  const control = target instanceof Element && target.closest("input, textarea, select, .scroller");
  if (key.startsWith("Arrow") && !control) dispatchKey(event, offset);
});

/** Registers the player whose controls are in `element`, for as long as it is mounted. */
export function usePlayerKeys(element: RefObject<Element | null>, onMove: MoveHandler): void {
  const move = useEffectEvent(onMove);
  useEffect(() => {
    const player = element.current;
    if (!player) return;
    players.set(player, (offset) => move(offset));
    return () => void players.delete(player);
  }, [element]);
}

/** Registers the open lesson. `onMove` receives -1 or 1. */
export function useLessonKeys(onMove: MoveHandler): void {
  const move = useEffectEvent(onMove);
  useEffect(() => {
    moveLesson = (offset) => move(offset);
    return () => {
      moveLesson = undefined;
    };
  }, []);
}
