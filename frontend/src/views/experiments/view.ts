import type { ViewEntry } from "@/shell/views";

export default { title: "Experiments", order: 60 } satisfies ViewEntry;
