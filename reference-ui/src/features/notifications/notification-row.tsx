import type { UserNotification } from '@licet/sdk';
import { useMarkNotificationRead } from '@licet/sdk/react';
import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Link } from 'react-router';
import { errorMessage } from '../../lib/error-message';
import { useCurrentUser } from '../../lib/session';
import { IconButton } from '../../ui/button';
import { RelativeTime } from '../../ui/time';
import { toast } from '../../ui/toast';

interface NotificationRowProps {
  notification: UserNotification;
  onLeave?: () => void;
}

export function NotificationRow({ notification, onLeave }: NotificationRowProps): ReactElement {
  const { id, title, message, path, account, read, createdAt } = notification;
  const user = useCurrentUser();
  const link = useRef<HTMLAnchorElement>(null);
  const markRead = useMarkNotificationRead({
    mutation: { onError: (error) => toast.error('It was not marked as read', { message: errorMessage(error) }) },
  });
  const isElsewhere = account.id !== user.account.id;

  function open(): void {
    if (!read && !isElsewhere) markRead.mutate({ id });
    onLeave?.();
  }

  function dismiss(): void {
    // The button is about to go, and the keyboard's place must not go with it.
    link.current?.focus();
    markRead.mutate({ id });
  }

  return (
    <li className="relative">
      <Link
        ref={link}
        to={isElsewhere ? `/notifications?open=${id}` : path}
        onClick={open}
        className="flex gap-2.5 rounded-control py-2.5 pr-11 pl-2.5 -outline-offset-2 hover:bg-sunken"
      >
        <span className={clsx('mt-1.5 size-2 shrink-0 rounded-full', !read && 'bg-accent')} />
        <span className="flex min-w-0 flex-col">
          <span className={read ? 'font-medium' : 'font-semibold'}>
            {!read && <span className="sr-only">Unread: </span>}
            {title}
          </span>
          <span className="line-clamp-3 text-muted">{message}</span>
          <span className="mt-0.5 text-xs text-muted">
            <RelativeTime value={createdAt} />
            {isElsewhere && ` · Switches to ${account.id === user.uid ? 'your personal account' : account.displayName}`}
          </span>
        </span>
      </Link>
      {!read && (
        <IconButton
          icon={Check}
          label="Mark as read"
          size="sm"
          className="absolute top-1.5 right-1.5"
          onPress={dismiss}
        />
      )}
    </li>
  );
}
