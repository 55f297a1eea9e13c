import type { Result } from "@core/types";
import { memo, type ReactNode } from "react";
import { type Form, HornerForm } from "@/chain/HornerForm";
import { useParameter } from "@/state/urlState";

function WrittenChain({ result }: { result: Result }): ReactNode {
  const [form, setForm] = useParameter<Form>("form", "horner");
  return <HornerForm result={result} form={form} onForm={setForm} />;
}

export default memo(WrittenChain);
