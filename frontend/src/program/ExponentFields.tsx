import type { NamedExponent, NamedField } from "@core/types";
import type { ReactNode } from "react";
import { Select, TextField } from "@/controls/fields";
import { messageOf } from "@/controls/states";
import { useCall, useCatalog } from "@/state/calls";
import { setSharedQuery, useSharedQuery } from "@/state/query";
import { useParameterText } from "@/state/urlState";
import "./exponent-fields.css";

type Exponent = Pick<NamedExponent, "kind" | "formula"> & Partial<NamedExponent>;

const NONE = "";
const OWN = "own";
const OWN_EXAMPLE = "2^127 - 1";
const OWN_EXPONENTS: Exponent[] = [
  { kind: "inverse", formula: "p - 2" },
  { kind: "square-root", formula: "(p + 1)/4" },
  { kind: "legendre", formula: "(p - 1)/2" },
];

const KIND_NAMES: Record<Exponent["kind"], string> = {
  inverse: "Inverse",
  "inverse-square": "Inverse square",
  "square-root": "Square root",
  "inverse-square-root": "Inverse square root",
  legendre: "Legendre symbol",
  "cube-root": "Cube root",
};

/** The expression for `exponent` at p = `modulus`, which the core evaluates. */
const getExpression = ({ formula }: Exponent, modulus: string): string =>
  formula.replace("p", () => (/^\w+$/.test(modulus) ? modulus : `(${modulus})`));

function describeExponent(
  { kind, formula, published, source = "" }: Exponent,
  sources: Record<string, string>,
): string {
  const sentences = [
    kind.endsWith("root") &&
      !formula.endsWith("/4") &&
      "A root’s algorithm starts from this power.",
    published &&
      `The shortest chain that we found published has ${published} steps (${sources[source]}).`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Chooses a field and one of its exponents. It sets the parameters `modulus` and `k`. */
export default function ExponentFields(): ReactNode {
  const { fields, sources } = useCatalog();
  const { scalars, radix, limbs } = useSharedQuery();
  const modulus = useParameterText("modulus");
  const parsedScalar = useCall("parse", { scalars, radix, limbs });
  const parsedModulus = useCall("parse", modulus === null ? null : { scalars: [modulus] });

  const findField = (text: string | null): NamedField | undefined =>
    fields.find((candidate) => candidate.modulus === text);
  const field = findField(modulus);
  const exponents = modulus === null ? [] : (field?.exponents ?? OWN_EXPONENTS);
  const hex = parsedScalar.stale ? undefined : parsedScalar.data?.scalars[0]?.hex;
  const exponent = exponents.find(
    (candidate) =>
      getExpression(candidate, modulus ?? "") === scalars[0] || (hex && candidate.value === hex),
  );

  function setExponent(next: Exponent | undefined, nextModulus: string | null): void {
    setSharedQuery(
      next && nextModulus !== null
        ? { scalars: [getExpression(next, nextModulus)], radix: undefined }
        : {},
      { parameters: { modulus: nextModulus ?? undefined } },
    );
  }

  /** Keeps the kind of exponent where the new field has it. */
  function setModulus(next: string | null, fallback?: Exponent["kind"]): void {
    const candidates = findField(next)?.exponents ?? OWN_EXPONENTS;
    const findKind = (kind?: string) => candidates.find((candidate) => candidate.kind === kind);
    setExponent(findKind(exponent?.kind) ?? findKind(fallback), next);
  }

  function chooseField(id: string): void {
    if (id === OWN) setExponent(OWN_EXPONENTS[0], OWN_EXAMPLE);
    else setModulus(fields.find((candidate) => candidate.id === id)?.modulus ?? null, "inverse");
  }

  return (
    <div className="exponent-fields">
      <Select
        label="Field"
        value={modulus === null ? NONE : (field?.id ?? OWN)}
        choices={[
          { value: NONE, label: "None" },
          { value: OWN, label: "Your own prime" },
          ...fields.map(({ id, name }) => ({ value: id, label: name, group: "Named fields" })),
        ]}
        onChange={chooseField}
      />
      {modulus !== null && !field && (
        <TextField
          label={
            <>
              Modulus <var>p</var>
            </>
          }
          className="input mono"
          value={modulus}
          error={parsedModulus.error ? messageOf(parsedModulus.error) : undefined}
          onChange={(text) => setModulus(text)}
        />
      )}
      <Select
        label="Power"
        disabled={modulus === null}
        value={exponent?.formula ?? NONE}
        choices={[
          ...(exponent ? [] : [{ value: NONE, label: "As typed" }]),
          ...exponents.map(({ kind, formula }) => ({
            value: formula,
            label: `${KIND_NAMES[kind]}: ${formula.replace("-", "−").replace("*", "")}`,
          })),
        ]}
        onChange={(formula) =>
          setExponent(
            exponents.find((candidate) => candidate.formula === formula),
            modulus,
          )
        }
      />
      {exponent && <p className="note">{describeExponent(exponent, sources)}</p>}
    </div>
  );
}
