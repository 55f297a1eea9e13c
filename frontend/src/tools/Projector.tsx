import "@/presenting/projector.css";
import { Presentation } from "lucide-react";
import { type ReactNode, useLayoutEffect } from "react";
import { IconButton } from "@/controls/Button";
import { setProjectorMode, useProjectorMode } from "@/presenting/projectorMode";

export default function Projector(): ReactNode {
  const enabled = useProjectorMode();
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-projector", enabled);
  }, [enabled]);
  return (
    <IconButton
      icon={Presentation}
      label="Projector mode"
      aria-pressed={enabled}
      onClick={() => setProjectorMode(!enabled)}
    />
  );
}
