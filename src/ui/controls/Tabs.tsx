import * as RadixTabs from '@radix-ui/react-tabs';
import type { ReactNode } from 'react';
import './Tabs.css';

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly { readonly name: string; readonly content: ReactNode }[];
}

/** Only the open tab is mounted. */
export function Tabs({ label, tabs }: TabsProps) {
  return (
    <RadixTabs.Root defaultValue="0">
      <RadixTabs.List className="tabs" aria-label={label}>
        {tabs.map(({ name }, index) => (
          <RadixTabs.Trigger key={name} value={String(index)}>
            {name}
          </RadixTabs.Trigger>
        ))}
      </RadixTabs.List>
      {tabs.map(({ name, content }, index) => (
        <RadixTabs.Content key={name} value={String(index)} className="tab-panel">
          {content}
        </RadixTabs.Content>
      ))}
    </RadixTabs.Root>
  );
}
