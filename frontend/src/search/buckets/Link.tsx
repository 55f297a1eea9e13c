import type { ReactNode } from "react";
import { baseColour } from "@/charts/colours";
import type { LinkSegment } from "./moves";

/** Draws `path` in the colour of each base, over that base's segment. */
export function Link({ path, segments }: { path: string; segments: LinkSegment[] }): ReactNode {
  return segments.map(({ base, from, to }) => (
    <path
      key={base}
      d={path}
      pathLength={1}
      stroke={baseColour(base)}
      strokeDasharray={segments.length > 1 ? `0 ${from} ${to - from} 1` : undefined}
    />
  ));
}
