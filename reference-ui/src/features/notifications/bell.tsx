import { useGetUnreadCount } from '@licet/sdk/react';
import { Bell as BellIcon } from 'lucide-react';
import { Suspense, type ReactElement } from 'react';
import { Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { IconButton } from '../../ui/button';
import { lazyPart } from '../../ui/lazy-part';
import { LoadingState } from '../../ui/states';

const BellPanel = lazyPart(() => import('./bell-panel'));

export function Bell(): ReactElement {
  const unread = useGetUnreadCount().data?.unread ?? 0;
  return (
    <div className="relative mr-1.5">
      <DialogTrigger>
        <IconButton icon={BellIcon} label={unread > 0 ? `Notifications, ${unread} unread` : 'Notifications'} />
        <Popover
          placement="bottom end"
          offset={6}
          className="floating flex w-[min(26rem,100vw-1.5rem)] overflow-hidden"
        >
          <Dialog aria-label="Notifications" className="flex max-h-144 min-w-0 flex-1 flex-col outline-none">
            {({ close }) => (
              <Suspense
                fallback={
                  <div className="p-4">
                    <LoadingState />
                  </div>
                }
              >
                <BellPanel onLeave={close} />
              </Suspense>
            )}
          </Dialog>
        </Popover>
      </DialogTrigger>
      {unread > 0 && (
        <span
          aria-hidden
          className="pointer-events-none absolute top-0 left-5 min-w-4.5 rounded-full bg-accent px-1 text-center text-xs font-semibold whitespace-nowrap text-on-accent ring-2 ring-canvas"
        >
          {unread > 99 ? '99+' : unread}
        </span>
      )}
    </div>
  );
}
