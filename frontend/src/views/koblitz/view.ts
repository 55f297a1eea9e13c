import type { ViewEntry } from "@/shell/views";

export default { title: "Koblitz", order: 40 } satisfies ViewEntry;
