import { type ComponentType, lazy } from "react";

/** What `views/NAME/view.ts` exports by default. The page beside it, `Page.tsx`, loads on demand. */
export interface ViewEntry {
  title: string;
  /** The place in the navigation; the first view is the home page. */
  order: number;
}

const entries = import.meta.glob<ViewEntry>("../views/*/view.ts", {
  eager: true,
  import: "default",
});
const pages = import.meta.glob<{ default: ComponentType }>("../views/*/Page.tsx");

export const views = Object.entries(pages)
  .map(([file, load]) => ({
    ...(entries[file.replace("Page.tsx", "view.ts")] as ViewEntry),
    id: file.split("/")[2] as string,
    Page: lazy(load),
  }))
  .sort((a, b) => a.order - b.order);
