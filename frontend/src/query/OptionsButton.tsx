import "./options.css";
import type { Variant } from "@core/types";
import { SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "@/controls/Button";
import { MethodOptions } from "@/controls/MethodOptions";
import { Popover } from "@/controls/Popover";
import { useCatalog } from "@/state/calls";

interface Props {
  variant: Variant;
  onChange: (variant: Variant) => void;
  /** Stands under the options. */
  children?: ReactNode;
}

/** Opens a method's summary and the form of its options. */
export function OptionsButton({ variant, onChange, children }: Props): ReactNode {
  const method = useCatalog().methods.find(({ id }) => id === variant.method);
  if (!method) return null;
  const label = `Options of ${method.name}`;
  return (
    <Popover
      label={label}
      trigger={<IconButton kind="plain" icon={SlidersHorizontal} label={label} />}
    >
      <p className="note">
        {method.summary} {method.citation}
      </p>
      <MethodOptions
        method={method}
        options={variant.options ?? {}}
        onChange={(options) => onChange({ ...variant, options })}
      />
      {children}
    </Popover>
  );
}
