import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { MarkAllRead, NotificationList } from './notification-list';

export default function BellPanel({ onLeave }: { onLeave: () => void }): ReactElement {
  return (
    <>
      <div className="flex min-h-13 shrink-0 items-center justify-between border-b pr-2 pl-4">
        <h2 className="text-base">Notifications</h2>
        <MarkAllRead variant="ghost" size="sm" />
      </div>
      <div className="min-h-0 overflow-y-auto overscroll-contain p-1.5">
        <NotificationList onLeave={onLeave} />
      </div>
      <div className="flex shrink-0 justify-between border-t px-4 py-3">
        <Link to="/notifications" onClick={onLeave} className="link">
          See all
        </Link>
        <Link to="/settings/notifications" onClick={onLeave} className="link">
          Mail settings
        </Link>
      </div>
    </>
  );
}
