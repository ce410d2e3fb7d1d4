import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { MarkAllRead, NotificationList } from '../features/notifications/notification-list';
import { OpenNotification } from '../features/notifications/open-notification';
import { PageHeader } from '../ui/page-header';

export default function NotificationsPage(): ReactElement {
  const [params] = useSearchParams();
  const opening = params.get('open');
  return (
    <div className="max-w-3xl">
      <PageHeader title="Notifications" actions={!opening && <MarkAllRead />} />
      {opening ? (
        <OpenNotification key={opening} id={opening} />
      ) : (
        <div className="rounded-card border bg-surface p-2">
          <NotificationList />
        </div>
      )}
    </div>
  );
}
