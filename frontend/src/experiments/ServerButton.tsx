import { Server } from "lucide-react";
import { type MouseEvent, type ReactNode, useRef } from "react";
import { Button } from "@/controls/Button";
import { Popover } from "@/controls/Popover";
import { Problem } from "@/controls/states";
import { setParameters } from "@/state/urlState";
import { Unauthorised, useServer, useSubmit } from "./server";
import { TokenForm } from "./TokenForm";

interface Props {
  path: "experiments" | "reproduce";
  body: object;
}

/** Starts one stored run and puts its id in the URL. It asks for the token if that is missing. */
export function ServerButton({ path, body }: Props): ReactNode {
  const server = useServer();
  const { mutate, error, isPending } = useSubmit(path);
  // `isPending` reaches the button a render too late for a second click.
  const isSubmitting = useRef(false);

  function submit({ detail: clickCount }: MouseEvent): void {
    if (isSubmitting.current || clickCount > 1) return;
    isSubmitting.current = true;
    mutate(body, {
      onSuccess: ({ id }) => setParameters({ id }),
      onSettled: () => {
        isSubmitting.current = false;
      },
    });
  }

  if (server === "locked") {
    if (error instanceof Unauthorised) return <TokenForm />;
    return (
      <Popover label="Access token" trigger={<Button icon={Server}>Run on the server</Button>}>
        <TokenForm />
      </Popover>
    );
  }
  return (
    server === "open" && (
      <>
        <Button icon={Server} disabled={isPending} onClick={submit}>
          Run on the server
        </Button>
        {error && !(error instanceof Unauthorised) && <Problem error={error} />}
      </>
    )
  );
}
