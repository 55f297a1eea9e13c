/** Uploaded scalars stay in this tab's memory. The URL holds only a reference to them. */
import { CoreError } from "@core/reply";
import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { messageOf } from "@/controls/states";
import type { Experiment } from "@/experiments/types";
import { useCatalog } from "@/state/calls";
import { type FileSettings, readScalarFile, type ScalarFile } from "./scalarFile";

export interface Upload extends ScalarFile {
  name: string;
}

/** The `upload` parameter. A run that was stored from elsewhere has no file name. */
export interface UploadReference {
  id: string;
  name?: string;
}

export interface Uploading {
  /** Set whenever the experiment is about a file. Without `upload` or `error`, the file is no
   * longer in memory and must be chosen again. */
  reference?: UploadReference;
  upload?: Upload;
  error?: Error;
  /** What the file was read with. */
  settings?: FileSettings;
  read: (file: File) => void;
  /** Reads the file again with other settings. */
  configure: (changes: FileSettings) => void;
  clear: () => void;
}

interface Source {
  file: File;
  settings: FileSettings;
}

type CacheEntry = Source & Pick<Uploading, "upload" | "error">;
/** The fields of an experiment that follow from its file. */
export type UploadFields = Pick<Experiment, "pairs" | "radix" | "limbs">;

/** Back can return to this many earlier files. */
const MAX_CACHED_UPLOADS = 4;
const cache = new Map<string, CacheEntry>();

function cacheUpload(entry: CacheEntry): UploadReference {
  // `crypto.randomUUID` is missing on plain HTTP.
  const id = Math.random().toString(36).slice(2, 10);
  cache.set(id, entry);
  for (const oldId of [...cache.keys()].slice(0, -MAX_CACHED_UPLOADS)) cache.delete(oldId);
  return { id, name: entry.file.name };
}

async function readUpload(
  { file, settings }: Source,
  maxBytes: number,
  signal: AbortSignal,
): Promise<Upload> {
  if (file.size > maxBytes) {
    throw new Error(
      `The file is over ${maxBytes / 2 ** 20} MiB. \`chainlab batch\` takes any length.`,
    );
  }
  try {
    return { name: file.name, ...(await readScalarFile(file, settings, signal)) };
  } catch (error) {
    if (!(error instanceof CoreError)) throw error;
    const subject = error.field === "file" ? file.name : `${file.name}, ${error.field}`;
    throw new Error(`${subject}: ${error.message}`);
  }
}

/** Looks `reference` up. `onChange` gets the next reference, also that of an unreadable file. */
export function useUploading(
  reference: UploadReference | undefined,
  { pairs, radix, limbs }: UploadFields,
  onChange: (reference?: UploadReference, fields?: UploadFields) => void,
): Uploading {
  const maxBytes = useCatalog().limits.request_bytes ?? 0;
  const latest = useRef<AbortController>(undefined);
  const { mutate } = useMutation({
    mutationFn: ({ source, signal }: { source: Source; signal: AbortSignal }) =>
      readUpload(source, maxBytes, signal),
    onSettled(upload, error, { source, signal }) {
      if (signal.aborted) return;
      const { radix, limbs } = source.settings;
      const fields = { radix, limbs, pairs: upload ? upload.report.columns.length === 2 : pairs };
      onChange(cacheUpload({ ...source, upload, error: error ?? undefined }), fields);
    },
    networkMode: "always",
    gcTime: 0,
  });

  function startReading(source: Source): void {
    latest.current?.abort();
    latest.current = new AbortController();
    mutate({ source, signal: latest.current.signal });
  }

  const entry = reference && cache.get(reference.id);
  return {
    reference,
    ...entry,
    read(file) {
      // Only a file that is chosen again after a reload inherits the link's format.
      const format = reference && !entry ? { radix, limbs } : {};
      startReading({ file, settings: { ...format, arity: pairs ? 2 : undefined } });
    },
    configure(changes) {
      if (entry) startReading({ file: entry.file, settings: { ...entry.settings, ...changes } });
    },
    clear() {
      latest.current?.abort();
      onChange();
    },
  };
}

export function withUpload(experiment: Experiment, upload?: Upload): Experiment {
  const { bits, samples, sampling, radix, limbs, ...common } = experiment;
  return upload
    ? { ...common, radix, limbs, scalars: upload.scalars }
    : { ...common, bits, samples, sampling };
}

/** Names the line of the file that a refusal is about. */
export function locate(error: Error | null, upload?: Upload): Error | null {
  const index = error instanceof CoreError ? /^scalars\[(\d+)/.exec(error.field)?.[1] : undefined;
  if (!error || !upload || index === undefined) return error;
  return new Error(`${upload.name}, line ${upload.lines[Number(index)]}: ${messageOf(error)}`);
}
