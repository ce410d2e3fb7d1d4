import { Menu as MenuIcon, Plus } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { Link, NavLink, Outlet, useLocation, useNavigation } from 'react-router';
import { usePermission } from '../lib/session';
import { IconButton, LinkButton } from '../ui/button';
import { Logo } from '../ui/logo';
import { Menu, MenuItem } from '../ui/menu';
import { navigation } from './navigation';
import { UserMenu } from './user-menu';

export function Shell(): ReactElement {
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);

  // Without a page load, nothing else takes the keyboard and the screen reader to the new page.
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <>
      <Header />
      <main
        ref={main}
        id="main"
        tabIndex={-1}
        className="mx-auto max-w-[84rem] px-4 pt-7 pb-20 outline-none sm:px-8 sm:pt-11"
      >
        <Outlet />
      </main>
    </>
  );
}

function Header(): ReactElement {
  const canAddAssets = usePermission('assets:write');
  const isNavigating = useNavigation().state === 'loading';

  return (
    <header className="sticky top-0 z-30 border-b bg-canvas">
      <a href="#main" className="link absolute top-3 left-3 z-10 bg-surface p-2.5 not-focus:sr-only">
        Skip to content
      </a>
      <div className="mx-auto flex h-16 max-w-[84rem] items-center gap-2 px-4 sm:px-8">
        <Link to="/home" className="mr-auto flex rounded-xs lg:mr-8">
          <Logo />
        </Link>
        <nav aria-label="Main" className="max-lg:order-last lg:mr-auto">
          <div className="flex gap-1 max-lg:hidden">
            {navigation.map(({ label, to }) => (
              <NavLink
                key={to}
                to={to}
                className="rounded-full px-3 py-2 font-medium whitespace-nowrap text-muted hover:text-ink aria-[current=page]:bg-sunken aria-[current=page]:text-ink"
              >
                {label}
              </NavLink>
            ))}
          </div>
          <div className="-mr-2 lg:hidden">
            <Menu trigger={<IconButton icon={MenuIcon} label="Menu" />}>
              {navigation.map(({ label, to, icon }) => (
                <MenuItem key={to} href={to} icon={icon}>
                  {label}
                </MenuItem>
              ))}
              {canAddAssets && (
                <MenuItem href="/assets/add" icon={Plus}>
                  Add New Asset
                </MenuItem>
              )}
            </Menu>
          </div>
        </nav>
        {canAddAssets && (
          <LinkButton to="/assets/add" icon={Plus} size="sm" className="mr-2 max-sm:hidden">
            Add New Asset
          </LinkButton>
        )}
        <UserMenu />
      </div>
      {isNavigating && (
        <div className="absolute inset-x-0 -bottom-px overflow-hidden">
          <div className="h-0.5 w-1/3 animate-sweep bg-accent" />
        </div>
      )}
    </header>
  );
}
