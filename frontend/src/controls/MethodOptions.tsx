import type { Method, OptionSpecification, Options, OptionValue } from "@core/types";
import type { ReactNode } from "react";
import { readNumber, readNumberList } from "@/text/numbers";
import { Checkbox, DraftField, Select } from "./fields";
import { errorAt } from "./states";

const write = (value: OptionValue | undefined): string => [value ?? []].flat().join(", ");

/** Empty text is null, which leaves the choice to the method. */
function read({ type, maximum }: OptionSpecification, text: string): OptionValue | undefined {
  if (text.trim() === "") return null;
  const rules = { integer: type !== "number", maximum };
  if (type !== "integers") return readNumber(text, rules);
  // The option is a list, so each of its commas separates.
  return readNumberList(text.replace(/[,{}[\]]/g, " "), rules);
}

interface FieldProps {
  option: OptionSpecification;
  value: OptionValue | undefined;
  error?: string;
  /** `undefined` asks for the default. */
  onChange: (value: OptionValue | undefined) => void;
}

function OptionField({ option, value, error, onChange }: FieldProps): ReactNode {
  const shared = {
    label: option.name.replaceAll("_", " "),
    hint: option.meaning.replaceAll("`", ""),
    error,
  };
  const current = value === undefined ? option.default : value;
  if (option.type === "boolean") {
    return <Checkbox label={option.meaning} value={current === true} onChange={onChange} />;
  }
  if (option.type === "choice") {
    const choices = (option.choices ?? []).map((choice) => ({ value: choice, label: choice }));
    return <Select {...shared} choices={choices} value={String(current)} onChange={onChange} />;
  }
  const mayBeUnbounded = option.nullable && option.default !== null;
  return (
    <DraftField<OptionValue>
      {...shared}
      value={current}
      placeholder={mayBeUnbounded ? "no limit" : write(option.default) || "automatic"}
      write={write}
      read={(text) => read(option, text)}
      expected={option.type === "integers" ? "Write numbers, such as 2, 3." : "Write a number."}
      onChange={(next) => onChange(next === null && !mayBeUnbounded ? undefined : next)}
    />
  );
}

interface Props {
  method: Method;
  options: Options;
  onChange: (options: Options) => void;
  /** A refusal about `options.NAME` is shown beside that option. */
  error?: Error | null;
}

/** The form of a method's options, made from the catalog. */
export function MethodOptions({ method, options, onChange, error }: Props): ReactNode {
  return method.options.map((option) => (
    <OptionField
      key={`${method.id} ${option.name}`}
      option={option}
      value={options[option.name]}
      error={errorAt(error, `options.${option.name}`)}
      onChange={(value) => {
        const { [option.name]: _, ...others } = options;
        onChange(value === undefined ? others : { ...options, [option.name]: value });
      }}
    />
  ));
}
