import type { ReactElement, ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs as AriaTabs } from 'react-aria-components';
import { reportChoice, type Option } from './option';

interface TabsProps<Value extends string> {
  label: string;
  tabs: readonly (Option<Value> & { count?: number | undefined })[];
  value: Value;
  onChange: (value: Value) => void;
  /** The selected tab's content. */
  children: ReactNode;
}

export function Tabs<Value extends string>({ label, tabs, value, onChange, children }: TabsProps<Value>): ReactElement {
  return (
    <AriaTabs selectedKey={value} onSelectionChange={reportChoice(tabs, onChange)} className="min-w-0 outline-none">
      <TabList aria-label={label} className="flex gap-6 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)]">
        {tabs.map((tab) => (
          <Tab
            key={tab.value}
            id={tab.value}
            isDisabled={tab.isDisabled}
            className="flex h-11 shrink-0 cursor-pointer items-center gap-2 border-b-2 border-transparent font-medium text-muted -outline-offset-2 hover:text-ink data-selected:border-ink data-selected:text-ink"
          >
            {tab.label}
            {tab.count !== undefined && (
              <span className="rounded-full bg-sunken px-2 text-xs tabular-nums">{tab.count}</span>
            )}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={value} id={value} className="pt-6">
        {children}
      </TabPanel>
    </AriaTabs>
  );
}
