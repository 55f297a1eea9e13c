import { type ReactNode, useState } from "react";
import { Popover } from "./Popover";

interface Props {
  label: string;
  text: () => string;
  className?: string;
  children: ReactNode;
}

/** Copies text, and shows it selected: on plain HTTP a browser offers no clipboard. */
export function CopyButton({ label, text, className = "button", children }: Props): ReactNode {
  const [shown, setShown] = useState("");
  const [copied, setCopied] = useState(false);

  function copy(): void {
    const content = text();
    setShown(content);
    setCopied(false);
    navigator.clipboard?.writeText(content).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  }

  return (
    <Popover
      label={label}
      trigger={
        <button type="button" className={className} aria-label={label} onClick={copy}>
          {children}
        </button>
      }
    >
      <textarea
        className="input mono"
        aria-label="Text to copy"
        readOnly
        rows={6}
        cols={60}
        value={shown}
        onFocus={(event) => event.target.select()}
      />
      <p className="note" role="status">
        {copied ? "Copied to the clipboard." : "Selected: copy it with Ctrl+C or ⌘C."}
      </p>
    </Popover>
  );
}
