import {
  type ComponentProps,
  cloneElement,
  type ReactElement,
  type ReactNode,
  Suspense,
  type ToggleEvent,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import { createPortal, flushSync } from "react-dom";

interface Props {
  /** The button that opens it. */
  trigger: ReactElement<ComponentProps<"button">>;
  label: string;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  /** Mounted only while it is open. */
  children: ReactNode;
}

/** The browser's own popover, which places itself, and closes on Escape or a click outside. */
export function Popover({ trigger, label, open, onOpenChange, children }: Props): ReactNode {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(false);

  useEffect(() => {
    // Toggling draws at once, which React does not allow inside an effect.
    if (open !== undefined) queueMicrotask(() => panel.current?.togglePopover(open));
  }, [open]);

  function toggled({ target, newState }: ToggleEvent): void {
    if (target !== panel.current) return;
    if (newState === "open") (panel.current.querySelector("textarea") ?? panel.current).focus();
    setShown(newState === "open");
    onOpenChange?.(newState === "open");
  }

  return (
    <>
      {cloneElement(trigger, {
        popoverTarget: id,
        "aria-haspopup": "dialog",
        "aria-expanded": shown,
      })}
      {createPortal(
        <div
          ref={panel}
          id={id}
          className="popover"
          popover="auto"
          role="dialog"
          tabIndex={-1}
          aria-label={label}
          onBeforeToggle={({ newState }) => newState === "open" && flushSync(() => setShown(true))}
          onToggle={toggled}
        >
          <Suspense>{shown && <div className="stack">{children}</div>}</Suspense>
        </div>,
        document.body,
      )}
    </>
  );
}
