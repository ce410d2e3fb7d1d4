import { useGetUnreadCount, useListNotificationsInfinite, useMarkAllNotificationsRead } from '@licet/sdk/react';
import { BellOff, CheckCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, type ButtonProps } from '../../ui/button';
import { MoreButton } from '../../ui/more-button';
import { EmptyState, QueryState } from '../../ui/states';
import { reportFailure } from '../../ui/toast';
import { NotificationRow } from './notification-row';

export function NotificationList({ onLeave }: { onLeave?: () => void }): ReactElement {
  const list = useListNotificationsInfinite({});
  return (
    <QueryState query={list} errorTitle="Error loading notifications" compact>
      {({ pages }) =>
        pages[0]?.results.length ? (
          <>
            <ul>
              {pages
                .flatMap((page) => page.results)
                .map((notification) => (
                  <NotificationRow key={notification.id} notification={notification} onLeave={onLeave} />
                ))}
            </ul>
            <MoreButton list={list} variant="ghost" className="w-full">
              Show older
            </MoreButton>
          </>
        ) : (
          <EmptyState icon={BellOff} title="No notifications yet" compact>
            Requests, reviews and the outcome of your uploads will appear here.
          </EmptyState>
        )
      }
    </QueryState>
  );
}

export function MarkAllRead(look: Pick<ButtonProps, 'variant' | 'size'>): ReactElement {
  const unread = useGetUnreadCount().data?.unread;
  const markAll = useMarkAllNotificationsRead({
    mutation: { onError: reportFailure('Nothing was marked as read') },
  });
  return (
    <Button
      {...look}
      icon={CheckCheck}
      isPending={markAll.isPending}
      unavailable={unread === 0 && 'Nothing is unread'}
      onPress={() => markAll.mutate()}
    >
      Mark all as read
    </Button>
  );
}
