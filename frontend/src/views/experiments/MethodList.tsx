import type { Method, OptionSpecification, OptionValue } from "@core/types";
import { range } from "d3-array";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { seriesColour } from "@/charts/colours";
import { Swatch } from "@/charts/Legend";
import { IconButton } from "@/controls/Button";
import { DraftField, Select } from "@/controls/fields";
import { errorAt } from "@/controls/states";
import type { Entrant } from "@/experiments/types";
import { OptionsButton } from "@/query/OptionsButton";
import { readNumberList } from "@/text/numbers";
import { optionsText, valueText } from "./cells";

/** "2, 3, 4". An option that takes a list has semicolons between its lists: "1; 1, 5". */
function readSweep(option: OptionSpecification, text: string): OptionValue[] | undefined {
  const rules = { integer: option.type !== "number", maximum: option.maximum };
  const lists = text
    .split(";")
    .filter((item) => item.trim())
    .map((item) => readNumberList(item, rules));
  if (lists.length === 0 || !lists.every((list) => list !== undefined)) return undefined;
  return option.type === "integers" ? lists : lists.flat();
}

function firstSweep(option: OptionSpecification): OptionValue[] {
  const { type, choices, minimum = 1, maximum = minimum + 4 } = option;
  if (type === "choice") return choices ?? [];
  if (type === "boolean") return [true, false];
  if (type === "integers") return [option.default ?? [Math.max(1, minimum)]];
  if (type === "number") return range(5).map((step) => minimum + ((maximum - minimum) * step) / 4);
  return range(minimum, Math.min(maximum, minimum + 4) + 1);
}

interface SweepProps {
  method: Method;
  entrant: Entrant;
  onChange: (entrant: Entrant) => void;
}

function SweepFields({ method, entrant, onChange }: SweepProps): ReactNode {
  const [name = "", values = []] = Object.entries(entrant.sweep ?? {})[0] ?? [];
  const option = method.options.find((one) => one.name === name);
  const separator = option?.type === "integers" ? "; " : ", ";
  function sweep(chosen: string): void {
    const swept = method.options.find((one) => one.name === chosen);
    onChange({ ...entrant, sweep: swept && { [chosen]: firstSweep(swept) } });
  }
  return (
    <>
      <Select
        label="Sweep an option"
        value={name}
        choices={[
          { value: "", label: "None" },
          ...method.options.map((one) => ({
            value: one.name,
            label: one.name.replaceAll("_", " "),
          })),
        ]}
        onChange={sweep}
      />
      {option && !["choice", "boolean"].includes(option.type) && (
        <DraftField<OptionValue[]>
          label="Over the values"
          value={values}
          write={(list) => list.map(valueText).join(separator)}
          read={(text) => readSweep(option, text)}
          hint={option.type === "integers" && "Put semicolons between the values: 110; 120; 130."}
          expected={`Write numbers, such as 2${separator}3${separator}4.`}
          onChange={(list) => onChange({ ...entrant, sweep: { [name]: list } })}
        />
      )}
    </>
  );
}

interface Props {
  entrants: Entrant[];
  /** The methods that may be added. */
  methods: Method[];
  error: Error | null;
  onChange: (entrants: Entrant[]) => void;
  onRemove: (index: number) => void;
}

export function MethodList({ entrants, methods, error, onChange, onRemove }: Props): ReactNode {
  return (
    <div className="field">
      <span className="label">Methods</span>
      <ul className="entrants" aria-label="Methods">
        {entrants.map((entrant, index) => {
          const method = methods.find(({ id }) => id === entrant.method);
          const name = method?.name ?? String(entrant.method);
          const change = (next: Entrant) => onChange(entrants.with(index, next));
          const refusal = errorAt(error, `methods[${index}]`);
          const swept = Object.keys(entrant.sweep ?? {}).map(
            (key) => `sweep of ${key.replaceAll("_", " ")}`,
          );
          const detail = [optionsText(entrant.options), ...swept].filter(Boolean).join("; ");
          return (
            <li key={index}>
              <div>
                <Swatch colour={seriesColour(index)} shape="dot" />
                {name}
                {(refusal ?? detail) && (
                  <p className={refusal ? "note bad" : "note"}>{refusal ?? detail}</p>
                )}
              </div>
              {method && method.options.length > 0 && (
                <OptionsButton variant={entrant} onChange={change}>
                  <SweepFields method={method} entrant={entrant} onChange={change} />
                </OptionsButton>
              )}
              <IconButton icon={X} label={`Remove ${name}`} onClick={() => onRemove(index)} />
            </li>
          );
        })}
      </ul>
      <Select
        label="Add a method"
        hideLabel
        value=""
        choices={[
          { value: "", label: "Add a method…" },
          ...methods.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        onChange={(method) => onChange([...entrants, { method }])}
      />
    </div>
  );
}
