import type { ReportLicense, RevenueReport, SignedLink } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { licensePath } from '../../lib/license-path';
import { Table, type Column } from '../../ui/table';
import { EventsLink } from './events-link';
import { RowsCard } from './rows-card';
import type { View } from './view';

interface LicensesProps {
  view: View;
  licenses: RevenueReport['licenses'];
  csvLink: () => Promise<SignedLink>;
}

export function Licenses({ view, licenses, csvLink }: LicensesProps): ReactElement | null {
  if (licenses.count === 0) return null;
  const isExact = licenses.rows.some(({ owed }) => owed !== undefined);
  const money = (header: string, name: 'billed' | 'owed'): Column<ReportLicense> => ({
    header,
    align: 'end',
    cell: (row) => <span className="whitespace-nowrap">{view.format(row[name] ?? 0)}</span>,
  });
  const columns: Column<ReportLicense>[] = [
    {
      header: 'License',
      cell: ({ licenseId, projectName, otherParty }) => (
        <div>
          <Link to={licensePath(licenseId)} className="link">
            {projectName}
          </Link>
          <p className="text-xs font-normal text-muted">{otherParty}</p>
        </div>
      ),
    },
    money('Billed revenue', 'billed'),
    { header: 'Share', align: 'end', cell: ({ shares }) => shares.map((share) => `${share}%`).join(', then ') },
    ...(isExact ? [money('Share owed', 'owed')] : []),
    {
      header: 'Events',
      align: 'end',
      cell: ({ events, projectId, licenseId }) => (
        <EventsLink view={view} row={{ events, projectIds: [projectId] }} filters={{ licenseId, billed: true }} />
      ),
    },
  ];
  return (
    <RowsCard
      title="By license"
      note={
        isExact
          ? 'Shares are rounded by month, as on statements, and leave out fixed fees.'
          : 'The share owed shows for whole months, with no filter but the project.'
      }
      table={licenses}
      csvLink={csvLink}
    >
      {(rows) => <Table label="By license" columns={columns} rows={rows} rowKey={({ licenseId }) => licenseId} />}
    </RowsCard>
  );
}
