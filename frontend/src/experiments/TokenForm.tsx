import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Button } from "@/controls/Button";
import { TextField } from "@/controls/fields";
import { useStore } from "@/state/store";
import { TOKEN_REFUSED, verifyToken } from "./server";
import { isTokenRefused, token } from "./token";

/** Asks for the bearer token, and keeps it once the server accepts it. The whole link that the
 * server printed will do. */
export function TokenForm(): ReactNode {
  const [text, setText] = useState("");
  const wasRefused = useStore(isTokenRefused) && token.get() !== "";
  const { mutate, reset, error } = useMutation({
    mutationFn: verifyToken,
    onSuccess: (_, accepted) => token.set(accepted),
    networkMode: "always",
  });
  return (
    <form
      className="token-form"
      onSubmit={(event) => {
        event.preventDefault();
        mutate(text.trim().replace(/^.*token=/, ""));
      }}
    >
      <TextField
        label="Access token"
        type="password"
        value={text}
        onChange={(next) => {
          setText(next);
          reset();
        }}
        error={error?.message ?? (wasRefused && !text ? TOKEN_REFUSED : undefined)}
        hint="This server keeps experiments only for its owner. It prints the token in a link when it starts."
      />
      <Button type="submit">Unlock</Button>
    </form>
  );
}
