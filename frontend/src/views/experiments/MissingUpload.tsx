import type { ReactNode } from "react";
import { Button } from "@/controls/Button";
import { FileButton } from "@/controls/FileButton";
import { Empty, Problem } from "@/controls/states";
import type { Uploading } from "./upload";

/** Stands in place of the results while the experiment's file is unreadable or not in memory. */
export function MissingUpload({ uploading }: { uploading: Uploading }): ReactNode {
  const { reference, error, read, clear } = uploading;
  const name = reference?.name ?? "the file of scalars";
  return (
    <Empty title={error ? `${name} cannot be read` : `Choose ${name} again`}>
      {error ? (
        <Problem error={error} />
      ) : (
        <p>
          This experiment runs on uploaded scalars. They may be secret, so neither the link nor the
          browser keeps them.
        </p>
      )}
      <div className="row">
        <FileButton onFile={read}>Choose a file</FileButton>
        <Button kind="quiet" onClick={clear}>
          Use random scalars
        </Button>
      </div>
    </Empty>
  );
}
