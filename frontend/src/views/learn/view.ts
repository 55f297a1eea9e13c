import type { ViewEntry } from "@/shell/views";

export default { title: "Learn", order: 80 } satisfies ViewEntry;
