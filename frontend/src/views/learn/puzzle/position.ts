/** The answer of the core's `puzzle` call. */
import type { PuzzleMove } from "@core/types";

export const codeOf = (moves: PuzzleMove[]): string => moves.map(({ code }) => code).join("");
