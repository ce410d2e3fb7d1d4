import type { ReactElement } from 'react';
import { Link, useNavigation } from 'react-router';
import { Bell } from '../features/notifications/bell';
import { Logo } from '../ui/logo';
import { MainMenu, PhoneMenu } from './main-menu';
import { UserMenu } from './user-menu';

export function Header(): ReactElement {
  const isNavigating = useNavigation().state === 'loading';

  return (
    <header className="sticky top-0 z-30 border-b bg-canvas">
      <a href="#main" className="link absolute top-3 left-3 z-10 bg-surface p-2.5 not-focus:sr-only">
        Skip to content
      </a>
      <div className="mx-auto flex h-16 max-w-[104rem] items-center gap-1 px-4 sm:px-8">
        <PhoneMenu />
        <div className="flex shrink-0 max-lg:mr-auto lg:mr-6 xl:mr-0 xl:w-43.5">
          <Link to="/home" className="flex rounded-xs">
            <Logo />
          </Link>
        </div>
        <MainMenu />
        <Bell />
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
