import "./chain.css";
import type { Result } from "@core/types";
import { Fragment, type ReactNode, useState } from "react";
import { Figure } from "@/charts/Figure";
import { CopyButton } from "@/controls/CopyButton";
import { Segmented } from "@/controls/Segmented";
import { formatCount } from "@/text/format";
import { Tex } from "@/text/Tex";
import { useLitTerm } from "./highlight";
import { useChainText, useNotation } from "./useNotation";

export type Form = "horner" | "sum";

/** A longer chain is shown by this many terms at each end. */
const MOST_TERMS = 140;
const END_TERMS = 16;

function CopyChain({ result, form }: { result: Result; form: Form }): ReactNode {
  const text = useChainText(result, form);
  return (
    <CopyButton label="Copy the chain" text={() => text ?? ""}>
      Copy
    </CopyButton>
  );
}

interface Props {
  result: Result;
  /** Without these the figure keeps the choice itself. */
  form?: Form;
  onForm?: (form: Form) => void;
}

/** The chain as mathematics: nested in the order in which it runs, or as a sum of its terms. */
export function HornerForm(props: Props): ReactNode {
  const [lit, light] = useLitTerm();
  const [ownForm, setOwnForm] = useState<Form>("horner");
  const written = useNotation(props.result);
  if (!written) return <div aria-busy />;
  const { result, notation } = written;
  const form = notation.horner ? (props.form ?? ownForm) : "sum";
  const equation = (form === "horner" && notation.horner) || notation.sum;
  const count = result.terms.length;
  const omitted = count > MOST_TERMS ? count - 2 * END_TERMS : 0;
  const pieces = equation.pieces.filter(
    ({ term }) => !omitted || term < END_TERMS || term >= count - END_TERMS,
  );
  const definitions = notation.definitions.slice(0, END_TERMS);

  return (
    <Figure
      title="The chain, written out"
      subtitle={
        form === "horner"
          ? "Work from the innermost bracket outwards."
          : "Each term is a digit times powers of the bases."
      }
      caption={
        <>
          {definitions.map((text) => (
            <Tex key={text}>{`${text}\\quad`}</Tex>
          ))}
          {omitted > 0 && `The middle ${formatCount(omitted)} terms are left out here.`}
        </>
      }
      source={[result]}
      controls={
        <>
          {notation.horner && (
            <Segmented
              label="Form"
              hideLabel
              value={form}
              onChange={props.onForm ?? setOwnForm}
              choices={[
                { value: "horner", label: "Horner form" },
                { value: "sum", label: "Sum of terms" },
              ]}
            />
          )}
          {props.onForm && <CopyChain result={result} form={form} />}
        </>
      }
    >
      <div
        className="formula"
        onPointerLeave={(event) => event.pointerType !== "touch" && light(null)}
      >
        <Tex>{equation.left + (count === 0 ? equation.right : "")}</Tex>
        {pieces.map(({ term, text }, index) => (
          <Fragment key={index}>
            {omitted > 0 && Math.abs(term - (pieces[index - 1]?.term ?? term)) > omitted && (
              <Tex>{"\\;\\cdots\\;"}</Tex>
            )}
            <span className="piece" data-lit={term === lit} onPointerEnter={() => light(term)}>
              <Tex>{text}</Tex>
            </span>
          </Fragment>
        ))}
        {notation.clauses && <Tex>{notation.clauses}</Tex>}
      </div>
    </Figure>
  );
}
