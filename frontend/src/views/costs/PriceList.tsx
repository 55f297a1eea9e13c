import { call } from "@core/client";
import type { ModelDefinition, Query } from "@core/types";
import { type ReactNode, useRef, useState } from "react";
import { operationColour } from "@/charts/colours";
import { Swatch } from "@/charts/Legend";
import { Select, TextField } from "@/controls/fields";
import { messageOf } from "@/controls/states";
import { useModel, withUniqueName } from "@/query/pricing";
import { useCatalog } from "@/state/calls";
import { setSharedQuery, useOwnModels } from "@/state/query";
import { formatCost } from "@/text/format";
import { readNumber } from "@/text/numbers";

/** A starting point for a list of measured times. */
const TIMED_LIST: ModelDefinition = {
  name: "Your own timings",
  unit: "ns",
  operations: { dbl: 300, add: 450 },
};

export interface EditorProps {
  query: Query;
  definition: ModelDefinition;
  onEdit: (model: ModelDefinition) => void;
}

interface FieldProps extends Pick<EditorProps, "onEdit"> {
  label: ReactNode;
  value: string;
  hint?: ReactNode;
  /** The model that the text would make. */
  modelWith: (text: string) => ModelDefinition;
}

/** Half-typed text stays in the field: only a model that the core accepts is shared. */
function ModelField({ value, modelWith, onEdit, ...field }: FieldProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  const [error, setError] = useState<string>();
  const latest = useRef("");

  async function change(text: string): Promise<void> {
    setDraft(text);
    latest.current = text;
    const model = modelWith(text.trim());
    const refusal = await call("model", { model }).then(() => undefined, messageOf);
    if (latest.current !== text) return;
    setError(refusal);
    if (!refusal) onEdit(model);
  }

  return (
    <TextField
      {...field}
      className="input mono"
      value={draft ?? value}
      error={error}
      onChange={change}
      onBlur={() => !error && setDraft(undefined)}
    />
  );
}

export function PriceList({ query, definition, onEdit }: EditorProps): ReactNode {
  const ownModels = useOwnModels();
  const catalog = useCatalog();
  const model = useModel(query);
  const [added, setAdded] = useState<string[]>([]);
  if (!model) return null;

  const isListed = ({ id }: { id: string }) =>
    id in model.operations || id in (definition.operations ?? {}) || added.includes(id);

  function withPrice(operation: string, text: string): ModelDefinition {
    const { [operation]: _, ...others } = definition.operations ?? {};
    const price = text.includes(",") ? (readNumber(text) ?? text) : text;
    const cleared = definition.base ? { ...others, [operation]: null } : others;
    return { ...definition, operations: text ? { ...others, [operation]: price } : cleared };
  }

  return (
    <div className="stack">
      <p className="note">
        {model.unit === "M"
          ? "Write a price as field operations, such as 11M+4S. An empty field takes the operation away. Or "
          : "Write each price as a plain number. "}
        {model.unit === "M" && (
          <button
            type="button"
            className="link"
            onClick={() =>
              setSharedQuery({
                model: withUniqueName(catalog, TIMED_LIST, ownModels),
                weights: undefined,
                curve: undefined,
              })
            }
          >
            start a list in nanoseconds
          </button>
        )}
      </p>
      <div className="prices">
        {catalog.operations.filter(isListed).map(({ id, meaning }) => {
          const price = model.prices[id];
          const stale = model.stale?.find(({ operation }) => operation === id);
          return (
            <ModelField
              key={id}
              label={
                <>
                  <Swatch colour={operationColour(id)} />
                  {id}{" "}
                  {price !== undefined && <b className="number">{formatCost(price, model.unit)}</b>}
                </>
              }
              value={String(model.operations[id] ?? "")}
              hint={
                stale ? (
                  <span className="bad">Still from the old {stale.replaced} formula</span>
                ) : (
                  meaning.replaceAll("`", "")
                )
              }
              modelWith={(text) => withPrice(id, text)}
              onEdit={(edited) => {
                // The field stays when its operation is removed, so that it can be retyped.
                setAdded((ids) => (ids.includes(id) ? ids : [...ids, id]));
                onEdit(edited);
              }}
            />
          );
        })}
        {definition.unit !== undefined && (
          <ModelField
            label="Unit"
            value={model.unit}
            modelWith={(unit) => ({ ...definition, unit })}
            onEdit={onEdit}
          />
        )}
        <Select
          label="Another operation"
          value=""
          onChange={(id) => setAdded([...added, id])}
          choices={[
            { value: "", label: "Add…" },
            ...catalog.operations
              .filter((operation) => operation.listed && !isListed(operation))
              .map(({ id, meaning }) => ({ value: id, label: `${id}: ${meaning}` })),
          ]}
        />
      </div>
    </div>
  );
}
