import { Suspense, type ReactElement } from 'react';
import { lazyPart } from '../../ui/lazy-part';
import { useWatchedDownloads } from './watched';

const DownloadProgress = lazyPart(() => import('./download-progress'));

export function DownloadTray(): ReactElement | null {
  const ids = useWatchedDownloads();
  if (ids.length === 0) return null;
  return (
    <section aria-label="Downloads" className="fixed inset-x-3 bottom-3 z-30 flex flex-col gap-2 sm:left-auto sm:w-96">
      <Suspense>
        {ids.map((id) => (
          <DownloadProgress key={id} id={id} />
        ))}
      </Suspense>
    </section>
  );
}
