import type { ReactElement } from 'react';
import { Outlet } from 'react-router';
import { DownloadTray } from '../features/downloads/download-tray';
import { useLiveUpdates } from '../features/live/use-live-updates';
import { Header } from './header';
import { LapseScreen } from './lapse-screen';
import { Sidebar } from './sidebar';
import { useMainFocus } from './use-main-focus';

export function Shell(): ReactElement {
  const main = useMainFocus();
  useLiveUpdates();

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
      <LapseScreen />
    </>
  );
}
