import type { ViewEntry } from "@/shell/views";

export default { title: "Search", order: 20 } satisfies ViewEntry;
