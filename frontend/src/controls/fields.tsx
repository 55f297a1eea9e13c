import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { explainRefusal, readNumber } from "@/text/numbers";

interface FieldProps<Value> {
  label: ReactNode;
  value: Value;
  onChange: (value: Value) => void;
  hint?: ReactNode;
  /** Replaces the hint, and marks the control as invalid. */
  error?: string;
  hideLabel?: boolean;
}

type Native<Tag extends "input" | "textarea" | "select"> = Omit<
  ComponentProps<Tag>,
  "value" | "onChange"
>;

/** Ties a label and a message to a control. Returns the control's props and its wrapper. */
function useField<Props extends Omit<FieldProps<never>, "value" | "onChange">>(props: Props) {
  const { label, hint, error, hideLabel, ...rest } = props;
  const id = useId();
  const message = error ?? hint;
  const control = {
    id,
    className: "input",
    "aria-invalid": error !== undefined,
    "aria-describedby": message ? `${id}-message` : undefined,
    ...rest,
  };
  const wrap = (element: ReactNode) => (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? "visually-hidden" : "label"}>
        {label}
      </label>
      {element}
      {message && (
        <p id={`${id}-message`} className={error ? "note bad" : "note"} role={error && "alert"}>
          {message}
        </p>
      )}
    </div>
  );
  return [control, wrap] as const;
}

const VERBATIM = { spellCheck: false, autoComplete: "off", autoCapitalize: "off" };

export function TextField({ onChange, ...props }: FieldProps<string> & Native<"input">): ReactNode {
  const [control, wrap] = useField(props);
  return wrap(<input {...VERBATIM} {...control} onChange={(e) => onChange(e.target.value)} />);
}

export function TextArea({
  onChange,
  ...props
}: FieldProps<string> & Native<"textarea">): ReactNode {
  const [control, wrap] = useField({ className: "input mono", ...props });
  return wrap(<textarea {...VERBATIM} {...control} onChange={(e) => onChange(e.target.value)} />);
}

interface DraftProps<Value> extends FieldProps<Value>, Native<"input"> {
  write: (value: Value) => string;
  /** Gives `undefined` for text that is not yet a value. */
  read: (text: string) => Value | undefined;
  /** Shown while the text cannot be read. */
  expected: string;
}

/** A text field for a value of another type. It keeps half-typed text until the focus leaves. */
export function DraftField<Value>(props: DraftProps<Value>): ReactNode {
  const { value, onChange, write, read, expected, error, ...rest } = props;
  const [draft, setDraft] = useState<string>();
  return (
    <TextField
      {...rest}
      value={draft ?? write(value)}
      error={draft?.trim() && read(draft) === undefined ? explainRefusal(draft, expected) : error}
      onBlur={() => setDraft(undefined)}
      onChange={(text) => {
        setDraft(text);
        const next = read(text);
        if (next !== undefined) onChange(next);
      }}
    />
  );
}

export function NumberField({
  integer,
  ...props
}: FieldProps<number> & Native<"input"> & { integer?: boolean }): ReactNode {
  return (
    <DraftField
      size={6}
      inputMode="decimal"
      write={String}
      read={(text) => readNumber(text, { integer })}
      expected={integer ? "Write a whole number." : "Write a number, such as 2 or 0.8."}
      {...props}
    />
  );
}

export interface Choice<Value> {
  value: Value;
  label: string;
  group?: string;
}

/** The browser's own select, which is the best one on a phone. */
export function Select<Value extends string>({
  onChange,
  choices,
  ...props
}: FieldProps<Value> & Native<"select"> & { choices: Choice<Value>[] }): ReactNode {
  const [control, wrap] = useField(props);
  const options = (group?: string) =>
    choices
      .filter((choice) => choice.group === group)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  return wrap(
    <select {...control} onChange={(event) => onChange(event.target.value as Value)}>
      {options()}
      {[...new Set(choices.flatMap(({ group }) => group ?? []))].map((group) => (
        <optgroup key={group} label={group}>
          {options(group)}
        </optgroup>
      ))}
    </select>,
  );
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
