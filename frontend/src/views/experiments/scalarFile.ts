/** Reads a text or CSV file of scalars. This decodes it and splits its cells; the core decides the
 * rest, for Python too. */
import { call } from "@core/client";
import { CoreError } from "@core/reply";
import type { FileLayoutRequest, FileReport, FileRow, FileRows, Separator } from "@core/types";
import Papa from "papaparse";

export type FileSettings = Omit<FileLayoutRequest, "samples">;

export interface ScalarFile {
  scalars: (string | string[])[];
  /** The line on which each stands. */
  lines: number[];
  report: FileReport;
}

const DELIMITERS: Partial<Record<Separator, string>> = {
  tab: "\t",
  semicolon: ";",
  bar: "|",
  comma: ",",
  space: " ",
};
const SAMPLE_LINES = 1000;
const BLOCK_ROWS = 8192;

function decodeText(bytes: ArrayBuffer): string {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    // UTF-16 without a byte-order mark is valid UTF-8.
    if (!text.includes("\0")) return text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  } catch {
    // Reported below.
  }
  throw new CoreError("file", "is not UTF-8 text; save it as CSV UTF-8");
}

/** Returns the rows before the first one that cannot be split. */
function splitRows(text: string, separator: Separator): { rows: FileRow[]; is_malformed: boolean } {
  const delimiter = DELIMITERS[separator];
  if (!delimiter) return { rows: text.split("\n"), is_malformed: false };
  // Papa Parse allows no spaces before an opening quote, or after the file's last closing one.
  const spaces = new RegExp(`(^|[\n${delimiter}])(?<!  ) +(?=")|(") +$`, "g");
  const trimmed = text.includes('"') ? text.replace(spaces, "$1$2") : text;
  const { data, errors } = Papa.parse<string[]>(trimmed, { delimiter, newline: "\n" });
  return { rows: data.slice(0, errors[0]?.row), is_malformed: errors.length > 0 };
}

/** Rejects with a CoreError whose `field` names the line or the setting at fault. */
export async function readScalarFile(
  file: Blob,
  settings: FileSettings,
  signal?: AbortSignal,
): Promise<ScalarFile> {
  const text = decodeText(await file.arrayBuffer());
  const head = text.split("\n", SAMPLE_LINES).join("\n");
  const samples = (["none", ...Object.keys(DELIMITERS)] as Separator[])
    .filter(
      (separator) =>
        ["none", "comma", settings.separator].includes(separator) ||
        head.includes(DELIMITERS[separator] ?? ""),
    )
    .map((separator) => ({ separator, ...splitRows(head, separator) }));
  let { state } = await call("file_layout", { samples, ...settings }, { signal });

  const { rows, is_malformed } = splitRows(text, state.separator as Separator);
  const blocks: FileRows[] = [];
  for (let start = 0; ; start += BLOCK_ROWS) {
    const is_last = start + BLOCK_ROWS >= rows.length;
    const request = {
      state,
      rows: rows.slice(start, start + BLOCK_ROWS),
      is_last,
      is_malformed: is_last && is_malformed,
      radix: settings.radix,
      limbs: settings.limbs,
    };
    const block = await call("file_rows", request, { signal });
    blocks.push(block);
    state = block.state;
    if (block.file) {
      return {
        scalars: blocks.flatMap(({ scalars = [] }) => scalars),
        lines: blocks.flatMap(({ lines = [] }) => lines),
        report: block.file,
      };
    }
  }
}
