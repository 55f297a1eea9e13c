import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** Only the open tab's content is mounted. */
  tabs: { value: string; label: string; content: ReactNode }[];
}

export function Tabs({ label, value, onChange, tabs }: Props): ReactNode {
  const open = tabs.some((tab) => tab.value === value) ? value : tabs[0]?.value;
  return (
    <Radix.Root className="stack" value={open} onValueChange={onChange}>
      <Radix.List className="tabs" aria-label={label}>
        {tabs.map((tab) => (
          <Radix.Trigger key={tab.value} value={tab.value}>
            {tab.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map((tab) => (
        <Radix.Content key={tab.value} value={tab.value}>
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
