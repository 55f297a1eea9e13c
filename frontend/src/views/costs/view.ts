import type { ViewEntry } from "@/shell/views";

export default { title: "Costs", order: 30 } satisfies ViewEntry;
