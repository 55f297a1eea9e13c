import { call } from "@core/client";
import type { ModelDefinition, Query } from "@core/types";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/controls/Button";
import { FileButton } from "@/controls/FileButton";
import { Problem } from "@/controls/states";
import { Tabs } from "@/controls/Tabs";
import { modelOf, withUniqueName } from "@/query/pricing";
import { Section } from "@/shell/Article";
import { useCatalog } from "@/state/calls";
import { setSharedQuery, useOwnModels } from "@/state/query";
import { useParameter } from "@/state/urlState";
import { download } from "@/text/download";
import { FormulaEditor } from "./FormulaEditor";
import { fromModelFile, toModelFile } from "./modelFile";
import { PriceList } from "./PriceList";

export function ModelEditor({ query }: { query: Query }): ReactNode {
  const catalog = useCatalog();
  const model = modelOf(catalog, query);
  const ownModels = useOwnModels();
  const definition: ModelDefinition = typeof model === "string" ? { base: model } : model;
  const [tab, setTab] = useParameter<string>("edit", "prices");
  const [error, setError] = useState<Error>();

  function save(): void {
    const text = JSON.stringify(toModelFile(catalog, query), null, 2);
    download("chainlab-model.json", `${text}\n`);
  }

  /** Replaces the model in use. The first edit of a built-in one gives it a name of its own. */
  function applyEdit(edited: ModelDefinition): void {
    const { name } = definition.name
      ? definition
      : withUniqueName(
          catalog,
          definition,
          ownModels.filter((other) => JSON.stringify(other) !== JSON.stringify(model)),
        );
    setSharedQuery({ model: { ...edited, name } }, { replaceModel: true });
  }

  /** The core checks a file before it may replace the reader's model. */
  async function load(file: File): Promise<void> {
    try {
      const loaded = JSON.parse(await file.text());
      if (!(loaded instanceof Object)) throw new Error("it must hold a JSON object");
      const pricing = fromModelFile(catalog, loaded, query);
      await call("compare", { ...pricing, scalars: ["1"], methods: [] });
      setSharedQuery(pricing);
      setError(undefined);
    } catch (cause) {
      setError(new Error(`The file ${file.name} is not a model: ${(cause as Error).message}`));
    }
  }

  return (
    <Section
      title="Bring your own prices"
      lede="Change a price or swap in a formula. Every ranking and optimum follows, in every view, and the link carries it."
    >
      <Tabs
        label="What to edit"
        value={tab}
        onChange={setTab}
        tabs={[
          {
            value: "prices",
            label: "Price list",
            content: (
              <PriceList
                key={definition.base}
                query={query}
                definition={definition}
                onEdit={applyEdit}
              />
            ),
          },
          {
            value: "formula",
            label: "Your own formula",
            content: <FormulaEditor query={query} definition={definition} onEdit={applyEdit} />,
          },
        ]}
      />
      <div className="row">
        <Button icon={Download} onClick={save}>
          Save the model
        </Button>
        <FileButton accept=".json,application/json" onFile={load}>
          Open a model
        </FileButton>
        {typeof model === "object" && (
          <Button onClick={() => setSharedQuery({ model: model.base }, { replaceModel: true })}>
            Discard your changes
          </Button>
        )}
      </div>
      {error && <Problem error={error} />}
    </Section>
  );
}
