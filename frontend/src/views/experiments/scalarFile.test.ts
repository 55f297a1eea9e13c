import { readFileSync } from "node:fs";
import type { CoreError } from "@core/reply";
import { expect, test, vi } from "vitest";
import { type FileSettings, readScalarFile } from "./scalarFile";

vi.mock("@core/client", () => import("@core/node"));

interface TestCase {
  text: string;
  settings?: FileSettings & { pairs?: boolean };
  scalars?: (string | string[])[];
  error?: string;
}

/** Python's test reads the same cases. */
const CASES: TestCase[] = JSON.parse(readFileSync("tests/support/scalar-files.json", "utf8"));

const describeError = (error: CoreError) => `${error.field}: ${error.message}`;

test.each(CASES)("$text gives its values or the cause", async (testCase) => {
  const { text, settings: { pairs, ...settings } = {}, scalars, error } = testCase;
  const arity = pairs === undefined ? undefined : pairs ? 2 : 1;
  const result = await readScalarFile(new Blob([text]), { ...settings, arity }).then(
    (file) => file.scalars,
    describeError,
  );
  if (error) expect(result).toMatch(new RegExp(error));
  else expect(result).toEqual(scalars ?? ["13", "29", "0xff"]);
});

test("bytes that are not UTF-8 are refused", async () => {
  const file = new Blob(["name,k\ncaf", new Uint8Array([0xe9]), ",13\n"]);
  await expect(readScalarFile(file, {})).rejects.toThrow("not UTF-8");
});

test.each([undefined, "none"] as const)("lines are counted across blocks", async (separator) => {
  const text = `k\n${"13\n".repeat(20_000)}`;
  const { lines, report } = await readScalarFile(new Blob([text]), { separator });
  expect(lines).toEqual(Array.from({ length: 20_000 }, (_, index) => index + 2));
  expect(report).toMatchObject({ count: 20_000, skipped_count: 1 });
});
