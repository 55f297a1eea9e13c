import type { ViewEntry } from "@/shell/views";

export default { title: "Chains", order: 10 } satisfies ViewEntry;
