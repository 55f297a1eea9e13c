import type { ReactNode } from "react";
import { Select } from "@/controls/fields";
import { setSharedQuery } from "@/state/query";
import { getParameterText } from "@/state/urlState";

const EXAMPLE_MODULUS = "2^255 - 19";

/** Switches the model. A scalar that the user has set is kept; otherwise a power starts as the
 * inverse in the field of Curve25519. */
function setTarget(target: string): void {
  const isPower = target === "power";
  const useExample = isPower && getParameterText("k") === null;
  setSharedQuery(
    {
      model: isPower ? "field" : undefined,
      weights: undefined,
      table: undefined,
      curve: undefined,
      ...(useExample && { scalars: [`(${EXAMPLE_MODULUS}) - 2`], radix: undefined }),
    },
    { parameters: { show: undefined, ...(useExample && { modulus: EXAMPLE_MODULUS }) } },
  );
}

/** Chooses between a multiple of a point and a power in a field. */
export function TargetSelect({ isPower }: { isPower: boolean }): ReactNode {
  return (
    <Select
      label="Compute"
      value={isPower ? "power" : "multiple"}
      choices={[
        { value: "multiple", label: "A multiple" },
        { value: "power", label: "A power" },
      ]}
      onChange={setTarget}
    />
  );
}
