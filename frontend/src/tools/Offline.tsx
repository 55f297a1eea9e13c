import { type ReactNode, useEffect } from "react";
import { registerServiceWorker } from "@/offline/registration";

/** The first chain comes first; the rest of the app is fetched afterwards. */
const DELAY_MILLISECONDS = 3000;

export default function Offline(): ReactNode {
  useEffect(() => {
    if (!import.meta.env.PROD) return;
    // It fails when there is no network, and the next visit tries again.
    const register = () => registerServiceWorker().catch(() => undefined);
    const timer = setTimeout(register, DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  return null;
}
