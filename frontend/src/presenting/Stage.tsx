import type { ReactNode } from "react";
import { measureFit } from "./fit";

/** A view's player with its picture. In projector mode it is scaled to end within the viewport. */
export function Stage({ children }: { children: ReactNode }): ReactNode {
  return (
    <div>
      <div ref={measureFit} className="stage stack">
        {children}
      </div>
    </div>
  );
}
