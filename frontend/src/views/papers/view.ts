import type { ViewEntry } from "@/shell/views";

export default { title: "Papers", order: 70 } satisfies ViewEntry;
