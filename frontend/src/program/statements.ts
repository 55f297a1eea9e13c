/** The rows of a program as text: multiples of points, or powers in a field. */
import { multiplesText } from "@/chain/notation";
import { getMultiplier } from "@/chain/steps";
import { abbreviate, formatCount } from "@/text/format";
import type { Row } from "./layout";

export interface Notation {
  isPower: boolean;
  inputCount: number;
}

/** A shorter value is written in decimal. */
const MIN_PATTERN_BITS = 10;

export const formatTemporaries = (count: number): string =>
  `${formatCount(count)} ${count === 1 ? "temporary" : "temporaries"}`;

export function getColumnName(column: number, { isPower, inputCount }: Notation): string {
  return column < inputCount ? (isPower ? "xy" : "PQ").charAt(column) : `t${column - inputCount}`;
}

function formatExpression({ step, repeatCount, operands }: Row, notation: Notation): string {
  const [left, right] = operands.map(({ column, isNegated }) => ({
    name: getColumnName(column, notation),
    isNegated,
  }));
  const multiplier = getMultiplier(step.operation);
  if (!left || (!multiplier && !right))
    return `${step.operation}(${step.digits ?? left?.name ?? ""})`;
  const factor = repeatCount > 1 ? `${multiplier}^${repeatCount}` : multiplier;
  if (notation.isPower) {
    const exponent = factor ? `^${repeatCount > 1 ? `(${factor})` : factor}` : "";
    const second = right ? ` ${right.isNegated ? "/" : "·"} ${right.name}` : "";
    return `${left.isNegated ? "1/" : ""}${left.name}${exponent}${second}`;
  }
  const second = right ? ` ${right.isNegated ? "−" : "+"} ${right.name}` : "";
  return `${left.isNegated ? "−" : ""}${factor ? `${factor}·` : ""}${left.name}${second}`;
}

/** "t1 = t0^(2^5)" or "t1 = 2·t0 − P". */
export function formatStatement(row: Row, notation: Notation): string {
  const target = row.column === undefined ? "" : `${getColumnName(row.column, notation)} = `;
  return target + formatExpression(row, notation);
}

/** Shows the bits of a large `decimal`: as "2^40 − 1", or in hexadecimal within `maxLength`. */
function formatInteger(decimal: string, maxLength: number): string {
  const value = BigInt(decimal);
  const bits = value.toString(2);
  if (value < 0n || bits.length < MIN_PATTERN_BITS) return abbreviate(decimal, maxLength);
  if (!bits.includes("0")) return `2^${bits.length} − 1`;
  return abbreviate(`0x${value.toString(16)}`, maxLength);
}

/** The exponent or multiple that `row` reaches; empty where the core lists none. */
export function formatValue(
  { step: { values } }: Row,
  notation: Notation,
  maxLength: number,
): string {
  if (!values) return "";
  if (notation.isPower || values.length === 1) {
    return values.map((decimal) => formatInteger(decimal, maxLength)).join(", ");
  }
  return multiplesText(values, (decimal) => abbreviate(decimal, maxLength / 2));
}
