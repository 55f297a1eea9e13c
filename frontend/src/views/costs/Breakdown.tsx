import type { CostItem, Pricing, Result } from "@core/types";
import { greatest, max } from "d3-array";
import type { ReactNode } from "react";
import { familyColour, familyOf } from "@/charts/colours";
import { DataTable } from "@/charts/DataTable";
import { Figure } from "@/charts/Figure";
import { getWeights } from "@/query/pricing";
import { useCatalog } from "@/state/calls";
import { useParameter } from "@/state/urlState";
import { formatCost, formatField } from "@/text/format";
import { useFormulas } from "./formulas";

const FIELD_OPERATIONS: Record<string, string> = {
  M: "multiplication",
  S: "squaring",
  I: "inversion",
  A: "addition",
};

interface Props {
  result: Result;
  /** The coordinate system's name. */
  name: string;
  pricing: Pricing;
}

function FieldOperations({
  item,
  result,
  pricing,
}: Omit<Props, "name"> & { item: CostItem }): ReactNode {
  const { unit } = result;
  const weights = getWeights(useCatalog(), pricing) ?? {};
  return (
    <DataTable
      title={`2. One ${item.operation} is ${formatCost(item.each, unit)}`}
      subtitle="Its field operations, each at its weight."
      source={[result]}
      rows={Object.entries(item.field).filter(([, count]) => count > 0)}
      columns={[
        {
          header: "Field operation",
          value: ([name]) => `${name}, ${FIELD_OPERATIONS[name] ?? `times ${name.slice(1)}`}`,
        },
        { header: "Count", value: ([, count]) => count },
        { header: "Weight", value: ([name]) => weights[name] ?? 0 },
        { header: "Cost", value: ([name, count]) => count * (weights[name] ?? 0) },
      ]}
    />
  );
}

function Lines({ operation, pricing }: { operation: string; pricing: Pricing }): ReactNode {
  const listed = useFormulas(pricing);
  const formula = listed?.formulas.find((entry) => entry.operation === operation && entry.chosen);
  if (!listed) return null;
  if (!formula) {
    return (
      <Figure title="3. No formula of its own" picture={false}>
        <p className="note">This price is stated, or is made of other operations’ prices.</p>
      </Figure>
    );
  }
  const lines = formula.text
    .replace(/#.*|^(source|assume) .*/gm, "")
    .split(/[\n;]/)
    .map((line) => line.trim())
    .filter(Boolean);
  return (
    <Figure
      title="3. The formula that was counted"
      subtitle={[listed.coordinates, ...formula.assumes].filter(Boolean).join("; ")}
      caption={`${formula.id}, from ${formula.source}`}
      picture={false}
      table={() => ({ headers: [formula.id], rows: lines.map((line) => [line]) })}
    >
      <ol className="lines mono">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </Figure>
  );
}

/** From a total to its point operations, their field operations, and the formula's lines. */
export function Breakdown({ result, name, pricing }: Props): ReactNode {
  const { operations } = useCatalog();
  const [operation, setOperation] = useParameter<string>("operation", "");
  const { breakdown, unit } = result;
  const item =
    breakdown.find((entry) => entry.operation === operation) ??
    greatest(breakdown, ({ cost }) => cost);
  const largest = max(breakdown, ({ cost }) => cost) || 1;

  const chooser = (row: CostItem) => (
    <button
      type="button"
      className="operation"
      aria-pressed={row === item}
      title={operations.find(({ id }) => id === row.operation)?.meaning}
      onClick={() => setOperation(row.operation)}
    >
      <code>{row.operation}</code>
      <span
        style={{
          width: `${(100 * row.cost) / largest}%`,
          background: familyColour(familyOf(row.operation, row.part)),
        }}
      />
    </button>
  );

  return (
    <div className="breakdown">
      <DataTable
        title={`1. The total is ${formatCost(result.cost?.total ?? 0, unit)}`}
        subtitle={`${result.label} in ${name}.`}
        hint="Choose a point operation."
        source={[result]}
        caption={`${result.label}${result.field && unit === "M" ? `: ${formatField(result.field)} in all` : ""}.`}
        rows={breakdown}
        columns={[
          { header: "Point operation", value: (row) => row.operation, cell: chooser },
          { header: "Count", value: (row) => row.count },
          { header: "Each", value: (row) => row.each, cell: (row) => formatCost(row.each, "") },
          { header: "Cost", value: (row) => row.cost, cell: (row) => formatCost(row.cost, "") },
        ]}
      />
      {item && unit === "M" && <FieldOperations item={item} result={result} pricing={pricing} />}
      {item && unit === "M" && <Lines key={name} operation={item.operation} pricing={pricing} />}
    </div>
  );
}
