import { QrCode } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { IconButton } from "@/controls/Button";
import { Popover } from "@/controls/Popover";
import { useCurrentUrl } from "@/state/urlState";

const ShareLink = lazy(() => import("@/presenting/ShareLink"));

function CurrentView(): ReactNode {
  return <ShareLink url={useCurrentUrl()} />;
}

export default function Share(): ReactNode {
  return (
    <Popover label="Share this view" trigger={<IconButton icon={QrCode} label="Share this view" />}>
      <CurrentView />
    </Popover>
  );
}
