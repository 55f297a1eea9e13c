import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  /** "primary" is for a form's one main action; "quiet" has no border. */
  kind?: "plain" | "primary" | "quiet";
  icon?: LucideIcon;
}

export function Button({ kind = "plain", icon: Icon, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${kind}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  kind = "quiet",
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return <Button className={`button icon ${kind}`} aria-label={label} title={label} {...rest} />;
}
