import { Upload } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "./Button";

interface Props {
  onFile: (file: File) => void;
  accept?: string;
  children: ReactNode;
}

export function FileButton({ onFile, accept, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={Upload} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // The same file may be chosen again after an edit.
          target.value = "";
        }}
      />
    </>
  );
}
