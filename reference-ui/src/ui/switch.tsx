import type { ReactElement, ReactNode } from 'react';
import { SwitchButton, SwitchField, Text, type SwitchFieldProps } from 'react-aria-components';

export interface SwitchProps extends Omit<SwitchFieldProps, 'className' | 'children'> {
  children: ReactNode;
  description?: ReactNode;
}

export function Switch({ children, description, ...props }: SwitchProps): ReactElement {
  return (
    <SwitchField {...props} className="relative">
      <SwitchButton className="group flex w-fit cursor-pointer items-start gap-3 rounded-xs py-1 font-medium data-disabled:cursor-not-allowed data-disabled:opacity-55">
        <span className="flex h-5 w-9 shrink-0 rounded-full bg-line-strong p-0.5 transition-colors group-data-selected:bg-accent">
          <span className="size-4 rounded-full bg-surface transition-transform group-data-selected:translate-x-4" />
        </span>
        {children}
      </SwitchButton>
      {description && (
        <Text slot="description" className="block pl-12 text-xs text-muted">
          {description}
        </Text>
      )}
    </SwitchField>
  );
}
