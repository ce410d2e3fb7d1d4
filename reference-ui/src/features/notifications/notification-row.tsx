import type { UserNotification } from '@licet/sdk';
import { useMarkNotificationRead } from '@licet/sdk/react';
import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Link } from 'react-router';
import { useCurrentUser } from '../../lib/session';
import { IconButton } from '../../ui/button';
import { RelativeTime } from '../../ui/time';
import { reportFailure } from '../../ui/toast';
import { KindIcon } from './kind-icon';

interface NotificationRowProps {
  notification: UserNotification;
  onLeave?: () => void;
}

export function NotificationRow({ notification, onLeave }: NotificationRowProps): ReactElement {
  const { id, kind, title, message, path, account, read, createdAt } = notification;
  const user = useCurrentUser();
  const link = useRef<HTMLAnchorElement>(null);
  const markRead = useMarkNotificationRead({
    mutation: { onError: reportFailure('It was not marked as read') },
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
        className="flex gap-3 rounded-control py-2.5 pr-11 pl-2.5 -outline-offset-2 hover:bg-sunken"
      >
        <span
          className={clsx(
            'relative grid size-8 shrink-0 place-items-center rounded-full',
            read ? 'bg-sunken text-muted' : 'bg-accent-soft text-accent',
          )}
        >
          <KindIcon kind={kind} />
          {!read && <span className="absolute top-0 left-0 size-2 rounded-full bg-accent ring-2 ring-surface" />}
        </span>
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
