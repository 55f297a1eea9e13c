import { linkTo, navigate } from "@/state/urlState";
import type { Lesson } from "./lesson";

/** `step` counts from 1. */
export const linkToStep = ({ id, encoded }: Lesson, step: number): string =>
  linkTo(`learn/${id}/${step}`, { lesson: encoded });

export const navigateToStep = ({ id, encoded }: Lesson, step: number): void =>
  navigate(`learn/${id}/${step}`, { lesson: encoded });
