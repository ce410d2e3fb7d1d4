import { ChevronDown, Menu as MenuIcon, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePermission } from '../lib/session';
import { Button, IconButton, LinkButton } from '../ui/button';
import { Menu, MenuItem, MenuSection, MenuSeparator } from '../ui/menu';
import { useNavigationGroups, type NavigationGroup } from './navigation';

function itemsOf({ entries }: NavigationGroup): ReactElement[] {
  return entries.map(({ to, icon, label, count }) => (
    <MenuItem key={to} href={to} icon={icon}>
      {count > 0 ? `${label} (${count})` : label}
    </MenuItem>
  ));
}

export function MainMenu(): ReactElement {
  const { menu } = useNavigationGroups();
  const canAddAssets = usePermission('assets:write');
  return (
    <nav aria-label="Main" className="mr-2 flex flex-1 items-center gap-1 max-lg:hidden">
      {menu.map((group) => (
        <Menu
          key={group.title}
          placement="bottom start"
          trigger={
            <Button variant="ghost" size="sm">
              {group.title}
              <ChevronDown />
            </Button>
          }
        >
          {itemsOf(group)}
        </Menu>
      ))}
      {canAddAssets && (
        <LinkButton to="/assets/add" icon={Plus} size="sm" className="ml-auto">
          Add New Asset
        </LinkButton>
      )}
    </nav>
  );
}

/** Stands in for both the main menu and the sidebar. */
export function PhoneMenu(): ReactElement {
  const { phone } = useNavigationGroups();
  const canAddAssets = usePermission('assets:write');
  return (
    <nav aria-label="Main" className="-ml-2.5 lg:hidden">
      <Menu placement="bottom start" trigger={<IconButton icon={MenuIcon} label="Menu" />}>
        {phone.map((group) => (
          <MenuSection key={group.title} title={group.title}>
            {itemsOf(group)}
          </MenuSection>
        ))}
        {canAddAssets && (
          <>
            <MenuSeparator />
            <MenuItem href="/assets/add" icon={Plus}>
              Add New Asset
            </MenuItem>
          </>
        )}
      </Menu>
    </nav>
  );
}
