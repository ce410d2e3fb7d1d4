import type { ReportedEvent } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatUtc } from '../../lib/event-totals';
import { formatMoney } from '../../lib/money';
import { formatCount } from '../../lib/numbers';
import { Badge } from '../../ui/badge';
import { Checkbox } from '../../ui/checkbox';
import { FlagBadge } from '../../ui/flag-badge';
import { Table, type Column } from '../../ui/table';

interface EventTableProps {
  events: ReportedEvent[];
  selected: readonly string[];
  onSelect: (id: string, isSelected: boolean) => void;
}

export function EventTable({ events, selected, onSelect }: EventTableProps): ReactElement {
  const columns: Column<ReportedEvent>[] = [
    {
      header: 'Event',
      cell: (event) => (
        <EventName
          event={event}
          isSelected={selected.includes(event.id)}
          onChange={(isSelected) => onSelect(event.id, isSelected)}
        />
      ),
    },
    { header: 'Time (UTC)', cell: ({ occurredAt }) => <time dateTime={occurredAt}>{formatUtc(occurredAt)}</time> },
    {
      header: 'Asset',
      cell: ({ asset }) =>
        asset && (
          <Link to={`/assets/${asset.id}`} className="link">
            {asset.title}
          </Link>
        ),
    },
    { header: 'Where', cell: (event) => <Place event={event} /> },
    { header: 'Reported', align: 'end', cell: (event) => <Figure event={event} /> },
  ];
  // A licensor sees some ids with a part left out, so two can read alike.
  return <Table label="Events" columns={columns} rows={events} rowKey={(event) => `${events.indexOf(event)}`} />;
}

interface EventNameProps {
  event: ReportedEvent;
  isSelected: boolean;
  onChange: (isSelected: boolean) => void;
}

function EventName({ event: { id, flag, voided, allowedActions }, ...selection }: EventNameProps): ReactElement {
  const name = <bdi className="font-mono text-xs leading-5">{id}</bdi>;
  return (
    <div className="flex max-w-sm flex-col gap-1">
      {allowedActions.includes('void') ? <Checkbox {...selection}>{name}</Checkbox> : name}
      {flag && <FlagBadge reason={flag} />}
      {voided && (
        <p className="font-normal text-muted">
          <Badge>Voided</Badge> <bdi>{voided.reason}</bdi>
        </p>
      )}
    </div>
  );
}

function Place({ event: { platform, territory, url } }: { event: ReportedEvent }): ReactElement {
  const place = [platform, territory].filter(Boolean).join(' · ');
  if (!url) return <>{place}</>;
  return (
    <a href={url} title={url} target="_blank" rel="noreferrer" className="link">
      {place || new URL(url).host}
    </a>
  );
}

function Figure({ event: { amount, currency, quantity = 1, voided } }: { event: ReportedEvent }): ReactElement {
  const figure = amount !== undefined && currency ? formatMoney(amount, currency) : formatCount(quantity, 'use');
  return <span className="whitespace-nowrap">{voided ? <s className="text-muted">{figure}</s> : figure}</span>;
}
