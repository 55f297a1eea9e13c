import type { FieldCounts } from "@core/types";
import { format } from "d3-format";

export const formatCount = format(",");
export const formatPercent = format(".1%");
export const formatSignedPercent = format("+.1%");

/** Smaller fractions are the rounding error of a subtraction. */
const MAX_DECIMALS = 10;

/** The decimals that show `digitCount` significant digits of `value`, and `minimum` at least. */
export function countDecimals(value: number, digitCount: number, minimum: number): number {
  const decimals = digitCount - 1 - Math.floor(Math.log10(Math.abs(value) || 1));
  return Math.max(minimum, Math.min(MAX_DECIMALS, decimals));
}

/** Up to three decimals, or three significant digits if that is more: "1,024.5", "0.00031". */
export function formatNumber(value: number): string {
  return format(`,.${countDecimals(value, 3, 3)}~f`)(value);
}

/** One decimal, or four significant digits if that is more: "2,030.4 M", "7.0 M", "0.25 us". The
 * space does not break. */
export function formatCost(cost: number, unit = "M"): string {
  const digits = format(`,.${countDecimals(cost, 4, 1)}~f`)(cost);
  return `${digits}${digits.includes(".") ? "" : ".0"}\u00a0${unit}`.trim();
}

/** "3M + 5S" */
export function formatField(counts: FieldCounts): string {
  const parts = Object.entries(counts).filter(([, count]) => count !== 0);
  return parts.map(([name, count]) => `${formatNumber(count)}${name}`).join(" + ") || "0";
}

/** "1 term", "3 terms" */
export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Keeps both ends of a long number. */
export function abbreviate(digits: string, length = 24): string {
  if (digits.length <= length) return digits;
  const end = Math.floor((length - 1) / 2);
  return `${digits.slice(0, end)}…${digits.slice(-end)}`;
}
