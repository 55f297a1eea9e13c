/** Decodes the move from a node's parent to the node: subtract a digit, then divide. */
import type { Base } from "@core/types";
import { sum } from "d3-array";
import { abbreviate } from "@/text/format";
import { type Graph, getLineage, type SearchNode } from "./graph";

/** The longest label of a value. Neighbouring nodes differ in their last digits, so both ends stay. */
export const LABEL_LENGTH = 9;
/** The last digits in a label. The values of a tree's bucket differ more in size, and need more of
 * their first digits. */
const TAIL_LENGTHS = { buckets: 4, levels: 2 };
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const MAX_DECIMAL_FACTOR = 99_999n;

export const subtractExponents = (exponents: number[], other?: number[]): number[] =>
  exponents.map((exponent, index) => exponent - (other?.[index] ?? 0));

const getMoveExponents = (node: SearchNode): number[] =>
  subtractExponents(node.exponents, node.parent?.exponents);

const multiplyPowers = (bases: Base[], exponents: number[]): bigint =>
  bases.reduce(
    (product, base, index) => product * BigInt(base) ** BigInt(exponents[index] ?? 0),
    1n,
  );

/** Returns the exact value of `node`. A trace omits values above 64 bits, so they are replayed from
 * the moves, starting at the nearest ancestor whose value is known. */
export function getValue({ scalar, bases }: Graph, node: SearchNode): bigint {
  if (node.value !== undefined) return node.value;
  const unknown = node.parent?.value === undefined ? getLineage(node) : [node];
  let value = scalar < 0n ? -scalar : scalar;
  for (const next of unknown.toReversed()) {
    const dividend =
      next.parent?.value === undefined ? value : next.parent.value - BigInt(next.digit);
    next.value ??= dividend / multiplyPowers(bases, getMoveExponents(next));
    value = next.value;
  }
  return value;
}

export const formatValue = (value: bigint): string =>
  (value < 0n ? "−" : "") + abbreviate(String(value < 0n ? -value : value), LABEL_LENGTH);

/** Returns the label of `node`. All nodes of a bucket omit equally many digits, so that a smaller
 * value also reads as smaller. */
export function formatNode(graph: Graph, node: SearchNode): string {
  const digits = String(getValue(graph, node));
  const largest = graph.buckets.get(node.bucket)?.largest ?? node;
  const maxLength = String(getValue(graph, largest)).length;
  if (maxLength <= LABEL_LENGTH) return digits;
  const tailLength = TAIL_LENGTHS[graph.trace.kind];
  if (digits.length <= tailLength + 1) return digits;
  const maxHeadLength = LABEL_LENGTH - 1 - tailLength;
  const headLength = Math.min(maxHeadLength, maxHeadLength + digits.length - maxLength);
  return `${headLength > 0 ? digits.slice(0, headLength) : "0"}…${digits.slice(-tailLength)}`;
}

export const sortByValue = (graph: Graph, nodes: SearchNode[]): SearchNode[] =>
  nodes.toSorted((a, b) => Number(getValue(graph, a) - getValue(graph, b)));

/** Returns a product of powers such as "2⁴·3", or "1" when all exponents are 0. */
export function formatPowers(bases: Base[], exponents: number[]): string {
  const factors = bases.flatMap((base, index) => {
    const exponent = exponents[index] ?? 0;
    const raised = String(exponent).replaceAll(/\d/g, (digit) =>
      SUPERSCRIPTS.charAt(Number(digit)),
    );
    return exponent === 0 ? [] : `${base}${exponent > 1 ? raised : ""}`;
  });
  return factors.join("·") || "1";
}

/** Returns a product of powers in decimal when that is short, and otherwise as powers. */
export function formatFactor(bases: Base[], exponents: number[]): string {
  const factor = multiplyPowers(bases, exponents);
  return factor <= MAX_DECIMAL_FACTOR ? String(factor) : formatPowers(bases, exponents);
}

export const formatAddend = (addend: number): string =>
  addend === 0 ? "" : `${addend < 0 ? "−" : "+"}${Math.abs(addend)}`;

/** Returns the two parts of the move to `node`, such as "−1" and "÷6". The first may be empty. */
export const getMoveParts = (node: SearchNode, bases: Base[]): [string, string] => [
  formatAddend(-node.digit),
  `÷${formatFactor(bases, getMoveExponents(node))}`,
];

export const formatMove = (node: SearchNode, bases: Base[]): string =>
  getMoveParts(node, bases).join(" ").trim();

/** The part of a link that is drawn in the colour of one base. */
export interface LinkSegment {
  base: Base;
  /** Fractions of the link's length, from the parent. */
  from: number;
  to: number;
}

/** Splits a link among the bases in proportion to the bits that `exponents` gives each. */
export function splitByBase(bases: Base[], exponents: number[]): LinkSegment[] {
  const bits = exponents.map((exponent, index) => exponent * Math.log2(Number(bases[index])));
  const total = sum(bits);
  let end = 0;
  return bases.flatMap((base, index) => {
    const from = end;
    end += (bits[index] ?? 0) / total;
    return bits[index] ? { base, from, to: end } : [];
  });
}

export const getLinkSegments = (node: SearchNode, bases: Base[]): LinkSegment[] =>
  splitByBase(bases, getMoveExponents(node));
