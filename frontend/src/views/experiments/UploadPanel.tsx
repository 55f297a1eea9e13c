import type { FileReport, Radix, Separator } from "@core/types";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "@/controls/Button";
import { DraftField, Select } from "@/controls/fields";
import { plural } from "@/text/format";
import type { FileSettings } from "./scalarFile";
import type { Uploading } from "./upload";

const MAX_SHOWN_RANGES = 6;
const SEPARATORS = ["comma", "semicolon", "tab", "bar", "space", "none", "list"];
const LIMB_FORMATS = ["8be", "8le", "32be", "32le", "51le", "52le", "64be", "64le"];

const toChoices = (unset: string, values: string[]) => [
  { value: "", label: unset },
  ...values.map((value) => ({ value, label: value })),
];

function describeValues({ count, columns }: FileReport): string {
  const names = columns.map(({ number, heading }) => (heading ? `${number} (${heading})` : number));
  return columns.length === 2
    ? `${plural(count, "pair")} from columns ${names.join(" and ")}`
    : `${plural(count, "scalar")} from column ${names[0]}`;
}

function describeSkipped({ skipped, skipped_count }: FileReport): string {
  const shown = skipped.slice(0, MAX_SHOWN_RANGES);
  const ranges = shown.map(
    ({ first, last, kind }) => `${first === last ? first : `${first}–${last}`} (${kind})`,
  );
  const shownCount = shown.reduce((sum, { first, last }) => sum + last - first + 1, 0);
  if (shownCount < skipped_count) ranges.push(`and ${plural(skipped_count - shownCount, "other")}`);
  return `Skipped ${skipped_count === 1 ? "line" : "lines"} ${ranges.join(", ")}`;
}

interface SettingsProps {
  settings: FileSettings;
  onChange: (changes: FileSettings) => void;
}

/** The labels are the names that the reader's messages use. */
function SettingsFields({ settings, onChange }: SettingsProps): ReactNode {
  return (
    <>
      <div className="builder-pair">
        <DraftField
          label="Column"
          placeholder="k, or 1, 2"
          value={settings.columns ?? []}
          write={(columns) => columns.join(", ")}
          read={(text) => text.split(",").flatMap((name) => name.trim() || [])}
          expected="Write a heading or a number, or two for pairs."
          onChange={(columns) => onChange({ columns })}
        />
        <DraftField
          label="Header line"
          placeholder="0 for none"
          inputMode="numeric"
          value={String(settings.header ?? "")}
          write={String}
          read={(text) => (/^\d{0,9}$/.test(text.trim()) ? text.trim() : undefined)}
          expected="Write a line number."
          onChange={(text) => onChange({ header: text ? Number(text) : undefined })}
        />
      </div>
      <div className="builder-pair">
        <Select
          label="Separator"
          value={settings.separator ?? ""}
          choices={toChoices("automatic", SEPARATORS)}
          onChange={(next) => onChange({ separator: (next as Separator) || undefined })}
        />
        <Select
          label="Radix"
          value={String(settings.radix ?? "")}
          choices={toChoices("automatic", ["2", "10", "16"])}
          onChange={(next) => onChange({ radix: (Number(next) as Radix) || undefined })}
        />
      </div>
      <Select
        label="Limbs, for a scalar written as an array"
        value={settings.limbs ?? ""}
        choices={toChoices("no arrays", LIMB_FORMATS)}
        onChange={(next) => onChange({ limbs: next || undefined })}
      />
    </>
  );
}

/** The uploaded file's name, what was read from it, and the settings for an ambiguous file. */
export function UploadPanel({ uploading }: { uploading: Uploading }): ReactNode {
  const { reference, upload, error, settings, configure, clear } = uploading;
  const [isOpen, setIsOpen] = useState(false);
  const missingText = error ? "cannot be read" : "not loaded in this page";
  return (
    <>
      <div className="uploaded">
        <p>
          <b>{reference?.name ?? "Uploaded scalars"}</b>
          <span className="note" role="status">
            {upload ? describeValues(upload.report) : missingText}
            {upload && upload.report.skipped_count > 0 && `. ${describeSkipped(upload.report)}.`}
          </span>
        </p>
        <IconButton icon={X} label="Use random scalars again" onClick={clear} />
      </div>
      {settings && (
        <details
          className="upload-settings"
          open={isOpen || error !== undefined}
          onToggle={(event) => setIsOpen(event.currentTarget.open)}
        >
          <summary>How to read it</summary>
          <SettingsFields settings={settings} onChange={configure} />
        </details>
      )}
    </>
  );
}
