import type { CallingStyle, Exported, ExportPreset, ExportRequest, Language } from "@core/types";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Figure } from "@/charts/Figure";
import { Button } from "@/controls/Button";
import { CopyButton } from "@/controls/CopyButton";
import { Select, TextField } from "@/controls/fields";
import { Segmented } from "@/controls/Segmented";
import { Answer, errorAt } from "@/controls/states";
import { formatTemporaries } from "@/program/statements";
import { isExponentiation } from "@/query/pricing";
import { useCall, useCatalog } from "@/state/calls";
import { setParameters, useParameter, useParameterText } from "@/state/urlState";
import { download } from "@/text/download";
import { abbreviate, formatCost } from "@/text/format";
import { useCurveChoice } from "./useCurveChoice";
import type { Entry } from "./useRanking";

const LANGUAGES: Record<Language, string> = {
  c: "C",
  python: "Python",
  rust: "Rust",
  go: "Go",
  addchain: "addchain script",
  digits: "Signed digits",
  latex: "LaTeX",
  json: "JSON",
};

const STYLES: { value: CallingStyle; label: string; languages: Language[] }[] = [
  { value: "function", label: "Functions", languages: ["c", "python", "rust", "go"] },
  { value: "method", label: "Methods", languages: ["python", "rust", "go"] },
  { value: "in-place", label: "In place", languages: ["c", "rust", "go"] },
];

const PRESETS: { value: ExportPreset; label: string; isPower?: boolean }[] = [
  { value: "gnark-crypto", label: "gnark-crypto (Go)" },
  { value: "ff", label: "ff traits (Rust)", isPower: true },
  { value: "group", label: "group traits (Rust)", isPower: false },
  { value: "c-pointer", label: "C with an output pointer" },
];

const LACKING = "-";

/** States the cost of `exported`, and that of the ranking's row if it differs. */
function describeCost({ cost, unit, temporaries }: Exported, { result }: Entry): string {
  if (!cost) return "";
  const rowCost = result.cost?.total ?? cost.total;
  const difference =
    rowCost === cost.total
      ? ""
      : ` The ranking’s ${formatCost(rowCost, result.unit)} may use operations that this format, or these names, do not have.`;
  return `The code costs ${formatCost(cost.total, unit)}, with ${formatTemporaries(temporaries)}.${difference}`;
}

function describeVector({ test_vector: vector }: Exported): string {
  return "curve" in vector
    ? `The test vector is on ${vector.curve}.`
    : `The test vector is modulo ${abbreviate(vector.modulus)}.`;
}

/** The chain as straight-line code over the user's own names. */
export function ExportCode({ entry }: { entry: Entry }): ReactNode {
  const catalog = useCatalog();
  const isPower = isExponentiation(catalog, entry.request);
  const [language] = useParameter<Language>("language", "c");
  const [styleName, setStyle] = useParameter<CallingStyle>("style", "function");
  const [presetName] = useParameter<string>("preset", "");
  // Points and powers have different operations, so each keeps its own names.
  const [names, setNames] = useParameter<Record<string, string>>(
    isPower ? "power_names" : "names",
    {},
  );
  const modulus = useParameterText("modulus") ?? undefined;
  const curveChoice = useCurveChoice(entry);

  const presets = PRESETS.filter((candidate) => (candidate.isPower ?? isPower) === isPower);
  const preset = presets.find(({ value }) => value === presetName)?.value;
  const styles = preset ? [] : STYLES.filter(({ languages }) => languages.includes(language));
  const style = (styles.find(({ value }) => value === styleName) ?? styles[0])?.value;
  const given = Object.entries(names).map(([role, name]) => [role, name === LACKING ? null : name]);
  const request: ExportRequest = {
    ...(isPower ? { ...entry.request, modulus } : curveChoice.request),
    ...(preset ? { preset } : { language, style }),
    names: Object.fromEntries(given),
  };
  const state = useCall("export", request, { slow: entry.slow });
  const roles = [...new Set([...(state.data?.name_keys ?? []), ...Object.keys(names)])];

  function setFormat(value: string): void {
    const isPreset = presets.some((candidate) => candidate.value === value);
    setParameters(isPreset ? { preset: value } : { preset: undefined, language: value });
  }

  function rename(role: string, name: string): void {
    const { [role]: _, ...others } = names;
    setNames(name ? { ...names, [role]: name } : others);
  }

  return (
    <div className="export-code">
      <div className="stack">
        <div className="row">
          <Select
            label="Format"
            value={preset ?? language}
            onChange={setFormat}
            choices={[
              ...Object.entries(LANGUAGES).map(([value, label]) => ({
                value,
                label,
                group: "Languages",
              })),
              ...presets.map(({ value, label }) => ({ value, label, group: "Presets" })),
            ]}
          />
          {!isPower && curveChoice.controls}
        </div>
        {style && (
          <Segmented label="Calling style" value={style} onChange={setStyle} choices={styles} />
        )}
        <div className="names">
          {roles.map((role) => (
            <TextField
              key={role}
              label={`Name for ${role.replaceAll("_", " ")}`}
              className="input mono"
              value={names[role] ?? ""}
              placeholder={state.data?.names[role] ?? "not used"}
              error={errorAt(state.error, `names.${role}`)}
              onChange={(name) => rename(role, name)}
            />
          ))}
        </div>
        {roles.length > 0 && !isPower && (
          <p className="note">Write {LACKING} for a function that you lack, such as a tripling.</p>
        )}
      </div>
      <Answer of={state} loading="Writing the code" shownElsewhere="names.">
        {(exported) => (
          <Figure
            title={exported.filename}
            subtitle={describeCost(exported, entry)}
            caption={`${exported.completeness} ${describeVector(exported)}`}
            source={[exported]}
            picture={false}
            request={{ call: "export", body: request }}
            controls={
              <>
                <CopyButton label="Copy the code" text={() => exported.code}>
                  Copy
                </CopyButton>
                <Button icon={Download} onClick={() => download(exported.filename, exported.code)}>
                  Download
                </Button>
              </>
            }
          >
            <textarea
              className="input mono code"
              aria-label="Code"
              readOnly
              rows={18}
              wrap="off"
              value={exported.code}
            />
          </Figure>
        )}
      </Answer>
    </div>
  );
}
