import { Moon, Sun } from "lucide-react";
import { type ReactNode, useLayoutEffect } from "react";
import { IconButton } from "@/controls/Button";
import { chooseTheme, useTheme } from "@/state/theme";

export default function Theme(): ReactNode {
  const theme = useTheme();
  const other = theme === "dark" ? "light" : "dark";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <IconButton
      icon={theme === "dark" ? Sun : Moon}
      label={`Use the ${other} theme`}
      onClick={() => chooseTheme(other)}
    />
  );
}
