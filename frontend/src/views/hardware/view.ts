import type { ViewEntry } from "@/shell/views";

export default { title: "Hardware", order: 50 } satisfies ViewEntry;
