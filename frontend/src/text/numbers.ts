/** Reads numbers as people type them into a form, with decimal or grouping commas. */

/** What a field accepts; it settles whether a comma groups digits, marks decimals or separates. */
export interface NumberRules {
  integer?: boolean;
  maximum?: number;
}

const GROUPED = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const DECIMAL_COMMA = /^[+-]?\d*,\d+$/;
const LEADING_ZERO = /^[+-]?0\d/;

function parsePlain(text: string): number | undefined {
  return text !== "" && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** Every single number that `text` can mean under `rules`. */
function listReadings(text: string, { integer, maximum = Infinity }: NumberRules): number[] {
  if (!text.includes(",")) return [parsePlain(text) ?? []].flat();
  const grouped = GROUPED.test(text) ? [Number(text.replaceAll(",", ""))] : [];
  const decimal = !integer && DECIMAL_COMMA.test(text) ? [Number(text.replace(",", "."))] : [];
  return [...grouped, ...decimal].filter((value) => value <= maximum);
}

/** Returns `undefined` unless `text` has exactly one reading: "0,8" is 0.8, and "1,024" is 1024 in
 * an integer field. */
export function readNumber(text: string, rules: NumberRules = {}): number | undefined {
  const readings = listReadings(text.trim().replace("−", "-"), rules);
  return readings.length === 1 ? readings[0] : undefined;
}

/** Every list that a `token` without spaces can mean under `rules`. */
function listTokenReadings(token: string, rules: NumberRules): number[][] {
  const readings = listReadings(token, rules).map((value) => [value]);
  // Nobody lists 0 first without a space, nor pads a list's item with zeros.
  if (!token.includes(",") || (readings.length > 0 && token.startsWith("0,"))) return readings;
  const items = token
    .split(",")
    .map((item) => (LEADING_ZERO.test(item) ? undefined : parsePlain(item)));
  return items.every((item) => item !== undefined) ? [...readings, items] : readings;
}

/** Reads numbers separated by spaces, semicolons or commas. Returns `undefined` if one is
 * unreadable, or if a comma between digits has two readings, as in "1,536". */
export function readNumberList(text: string, rules: NumberRules = {}): number[] | undefined {
  const tokens = text.split(/,?[\s;]+,?|,$/).filter(Boolean);
  const readings = tokens.map((token) => listTokenReadings(token, rules));
  return readings.every(({ length }) => length === 1) ? readings.flat(2) : undefined;
}

/** The question to ask if `text` was refused for a comma between digits; otherwise `fallback`. */
export function explainRefusal(text: string, fallback: string): string {
  const [token] = /(?<!\S)\d[\d.]*(,\d+)+(?![^\s,;])/.exec(text) ?? [];
  return token
    ? `What does the comma in ${token} mean? Write decimals with a point, no comma inside a number, and a space between numbers.`
    : fallback;
}
