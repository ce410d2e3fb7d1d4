import { useEffect, useRef, type ReactElement } from 'react';
import { Outlet, useLocation } from 'react-router';
import { DownloadTray } from '../features/downloads/download-tray';
import { useLiveUpdates } from '../features/live/use-live-updates';
import { Header } from './header';
import { Sidebar } from './sidebar';

export function Shell(): ReactElement {
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useLiveUpdates();

  // Without a page load, nothing else takes the keyboard and the screen reader to the new page.
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <>
      <Header />
      <div className="mx-auto flex max-w-[104rem]">
        <Sidebar />
        <main
          ref={main}
          id="main"
          tabIndex={-1}
          className="min-w-0 flex-1 px-4 pt-7 pb-20 outline-none sm:px-8 sm:pt-11"
        >
          <Outlet />
        </main>
      </div>
      <DownloadTray />
    </>
  );
}
