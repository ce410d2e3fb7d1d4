import type { ReportFlag } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { licensePath } from '../../lib/license-path';
import { FlagBadge } from '../../ui/flag-badge';
import { Table, type Column } from '../../ui/table';
import { EventsLink } from './events-link';
import { RowsCard } from './rows-card';
import type { View } from './view';

const TITLE = 'Outside the license';
const regions = new Intl.DisplayNames('en', { type: 'region' });

export function Flags({ view }: { view: View }): ReactElement | null {
  const { flags } = view.report;
  if (flags.count === 0) return null;
  const columns: Column<ReportFlag>[] = [
    {
      header: 'Reason',
      cell: ({ reason, platform, territory }) => (
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <FlagBadge reason={reason} />
          <bdi>{territory ? regions.of(territory) : platform}</bdi>
        </div>
      ),
    },
    { header: 'Asset', cell: ({ assetTitle }) => <bdi>{assetTitle}</bdi> },
    {
      header: 'License',
      cell: ({ licenseId, projectName }) => (
        <Link to={licensePath(licenseId)} className="link">
          {projectName}
        </Link>
      ),
    },
    {
      header: view.measure,
      align: 'end',
      cell: ({ total }) => <span className="whitespace-nowrap">{view.format(total)}</span>,
    },
    {
      header: 'Events',
      align: 'end',
      cell: ({
        events,
        projectId,
        assetId,
        from,
        to,
        platform = view.events.platform,
        territory = view.events.territory,
      }) => (
        <EventsLink
          view={view}
          row={{ events, projectIds: [projectId] }}
          filters={{ assetId, platform, territory, occurredFrom: from, occurredTo: to }}
        />
      ),
    },
  ];
  return (
    <RowsCard
      title={TITLE}
      note="Judged by the license as it stood on each event’s date."
      table={flags}
      csvLink={() => view.csvLink('flags')}
    >
      {(rows) => <Table label={TITLE} columns={columns} rows={rows} rowKey={(row) => JSON.stringify(row)} />}
    </RowsCard>
  );
}
