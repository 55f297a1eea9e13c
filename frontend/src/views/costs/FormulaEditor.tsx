import type { CheckedFormula } from "@core/types";

import { type ReactNode, useState } from "react";
import { Figure } from "@/charts/Figure";
import { Button } from "@/controls/Button";
import { FileButton } from "@/controls/FileButton";
import { Select, TextArea } from "@/controls/fields";
import { Answer, Empty, errorAt } from "@/controls/states";
import { useCall, useCatalog } from "@/state/calls";
import { setParameters, useParameter } from "@/state/urlState";
import { formatCost, plural } from "@/text/format";
import { useFormulas } from "./formulas";
import type { EditorProps } from "./PriceList";

/** Nobody's formula is this long, and the text has to fit in a link. */
const MOST_BYTES = 64 * 1024;

interface FindingsProps extends Pick<EditorProps, "onEdit"> {
  checked: CheckedFormula;
  inUse: boolean;
}

function Findings({ checked, inUse, onEdit }: FindingsProps): ReactNode {
  const { correct, count, price, previous, stale, assumes, model } = checked;
  if (!correct) {
    return (
      <p className="problem">
        {checked.holds.length === 0 && `It is ${checked.verdict}. `}In this model,{" "}
        {checked.counter_example?.text}.
      </p>
    );
  }
  return (
    <>
      <p className="prose">
        It costs <b>{count}</b>, or {formatCost(price)}, with {checked.temporaries} temporaries.{" "}
        {previous
          ? `The model’s formula costs ${previous.count}, or ${formatCost(previous.price)}.`
          : "The model has no formula for it yet."}
      </p>
      <p className="note">
        Checked on {plural(checked.trials, "random point")}.
        {assumes.length > 0 && ` It assumes ${assumes.join(", ")}.`}
        {stale.length > 0 &&
          ` These prices still derive from the old formula: ${stale.map(({ operation }) => operation).join(", ")}.`}{" "}
        {checked.unusable}
      </p>
      {model && (
        <div className="row">
          <Button kind="primary" disabled={inUse} onClick={() => onEdit(model)}>
            {inUse ? "In use" : "Use this formula"}
          </Button>
        </div>
      )}
    </>
  );
}

export function FormulaEditor({ query, definition, onEdit }: EditorProps): ReactNode {
  const [text, setText] = useParameter<string>("formula", "");
  const [operation, setOperation] = useParameter<string>("computes", "");
  const known = useFormulas(query)?.formulas ?? [];
  const request = {
    text,
    model: definition,
    weights: query.weights,
    operation: operation || undefined,
  };
  const state = useCall("formula", definition.base && text.trim() ? request : null);
  const [fileError, setFileError] = useState<string>();
  const operations = useCatalog().operations.filter(({ listed }) => listed);

  if (!definition.base) {
    return (
      <Empty title="A formula needs coordinates">Choose a coordinate system at the top.</Empty>
    );
  }

  async function load(file: File): Promise<void> {
    const fits = file.size <= MOST_BYTES;
    setFileError(fits ? undefined : `${file.name} is over 64 KiB, too long for a formula.`);
    if (fits) setText(await file.text());
  }

  return (
    <div className="columns">
      <div className="stack">
        <div className="row formula-tools">
          <Select
            label="Start from"
            value=""
            onChange={(index) => {
              const { text, operation } = known[Number(index)] ?? {};
              setParameters({ formula: text, computes: operation });
            }}
            choices={[
              { value: "", label: "A built-in formula…" },
              ...known.map(({ operation, id }, index) => ({
                value: String(index),
                label: `${operation}: ${id}`,
              })),
            ]}
          />
          <Select
            label="It computes"
            value={operation}
            onChange={setOperation}
            choices={[
              { value: "", label: "Find out" },
              ...operations.map(({ id }) => ({ value: id, label: id })),
            ]}
          />
          <FileButton onFile={load}>Upload</FileButton>
        </div>
        <TextArea
          label="Formula"
          rows={12}
          value={text}
          onChange={(next) => {
            setFileError(undefined);
            setText(next);
          }}
          error={fileError ?? errorAt(state.error, "text")}
          hint="One assignment a line, as expressions or in the Explicit-Formulas Database’s three-operand form. The inputs are X1, Y1, Z1 and X2, Y2, Z2; the result is X3, Y3, Z3."
        />
      </div>
      {text.trim() ? (
        <Answer of={state} loading="Checking" shownElsewhere="text">
          {(checked) => (
            <Figure
              title={
                checked.correct
                  ? `A correct ${checked.operation} formula`
                  : checked.holds.length > 0
                    ? `This formula is ${checked.verdict}`
                    : "This formula is wrong"
              }
              source={[checked]}
              picture={false}
              request={{ call: "formula", body: request }}
            >
              <Findings
                checked={checked}
                onEdit={onEdit}
                inUse={
                  JSON.stringify(checked.model?.formulas) === JSON.stringify(definition.formulas)
                }
              />
            </Figure>
          )}
        </Answer>
      ) : (
        <Empty title="No formula yet">
          Paste one, and it is checked on random points and counted.
        </Empty>
      )}
    </div>
  );
}
