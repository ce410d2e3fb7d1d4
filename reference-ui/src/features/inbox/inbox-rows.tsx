import type { InboxItem } from '@licet/sdk';
import { Coffee } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDateTime, formatWait } from '../../lib/dates';
import { Artwork } from '../../ui/artwork';
import { Badge } from '../../ui/badge';
import { LinkRow, LinkRows } from '../../ui/link-row';
import { EmptyState } from '../../ui/states';
import { taskOf } from './task';

export function InboxRows({ items, compact }: { items: InboxItem[]; compact?: boolean }): ReactElement {
  if (items.length === 0) {
    return (
      <EmptyState compact={compact} icon={Coffee} title="Nothing waits for you">
        Submissions, asset requests and proposals show up here until you have answered them.
      </EmptyState>
    );
  }
  return (
    <LinkRows>
      {items.map((item) => (
        <InboxRow key={item.id} item={item} />
      ))}
    </LinkRows>
  );
}

function InboxRow({ item }: { item: InboxItem }): ReactElement {
  const { kind, license, waitingSince, waitingSeconds } = item;
  const { label, to } = taskOf(item);
  const other = (license.role === 'Licensor' ? license.licensee : license.licensor).displayName;
  const shown = license.assets.find(({ status }) => status === 'Pending') ?? license.assets[0];
  return (
    <LinkRow
      to={to}
      title={license.name}
      detail={
        kind === 'NextStep' ? (
          `For ${other}`
        ) : (
          <>
            From {other},{' '}
            <time dateTime={waitingSince} title={`Since ${formatDateTime(waitingSince)}`} className="whitespace-nowrap">
              waiting {formatWait(waitingSeconds)}
            </time>
          </>
        )
      }
      thumbnail={<Artwork alt="" src={shown?.previews.sm} className="size-12 rounded-control" />}
      badges={<Badge tone={kind === 'Denial' ? 'warning' : kind === 'NextStep' ? 'neutral' : 'info'}>{label}</Badge>}
    />
  );
}
