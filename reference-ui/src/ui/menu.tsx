import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import {
  Header,
  Menu as AriaMenu,
  MenuItem as AriaMenuItem,
  MenuSection as AriaMenuSection,
  MenuTrigger,
  Popover,
  Separator,
  Text,
} from 'react-aria-components';

interface MenuProps {
  /** A Button or IconButton, which also names the menu. */
  trigger: ReactNode;
  header?: ReactNode;
  placement?: 'bottom start' | 'bottom end';
  children: ReactNode;
}

export function Menu({ trigger, header, placement = 'bottom end', children }: MenuProps): ReactElement {
  return (
    <MenuTrigger>
      {trigger}
      <Popover placement={placement} offset={6} className="floating scroll-hints max-w-80 min-w-52 overflow-auto">
        {header && <div className="border-b px-4 py-3">{header}</div>}
        <AriaMenu className="p-1.5 outline-none">{children}</AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}

interface MenuItemProps {
  children: string;
  icon?: LucideIcon;
  href?: string;
  onAction?: () => void;
  isDestructive?: boolean;
  /** Why it cannot be chosen now, shown under its name. */
  unavailable?: string | false | undefined;
}

export function MenuItem({ children, icon: Icon, isDestructive, unavailable, ...props }: MenuItemProps): ReactElement {
  return (
    <AriaMenuItem
      {...props}
      textValue={children}
      isDisabled={Boolean(unavailable)}
      className={clsx('option', isDestructive && !unavailable && 'text-danger')}
    >
      {Icon && <Icon className="opacity-70" />}
      <span className="flex flex-col">
        <Text slot="label">{children}</Text>
        {unavailable && (
          <Text slot="description" className="text-xs">
            {unavailable}
          </Text>
        )}
      </span>
    </AriaMenuItem>
  );
}

export function MenuSection({ title, children }: { title?: string; children: ReactNode }): ReactElement {
  return (
    <AriaMenuSection>
      {title && <Header className="eyebrow px-2.5 pt-3 pb-1">{title}</Header>}
      {children}
    </AriaMenuSection>
  );
}

export function MenuSeparator(): ReactElement {
  return <Separator className="-mx-1.5 my-1.5 border-t" />;
}
