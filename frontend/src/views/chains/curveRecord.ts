/** Parses a std-curves record, or returns why `text` is not one. The core checks its fields. */
export function parseCurveRecord(text: string): {
  record: Record<string, unknown>;
  error?: string;
} {
  if (!text.trim()) return { record: {} };
  try {
    return { record: JSON.parse(text, rejectRoundedNumber) };
  } catch (error) {
    return { record: {}, error: `The record cannot be read: ${(error as Error).message}` };
  }
}

function rejectRoundedNumber(key: string, value: unknown): unknown {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`"${key}" passes 2^53, so it must be in quotes`);
  }
  return value;
}
