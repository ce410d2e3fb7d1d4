import type { FindingImport, FindingImportRow } from '@licet/sdk';
import type { ReactElement } from 'react';
import { formatUtc } from '../../lib/event-totals';
import { formatNumber } from '../../lib/numbers';
import { Badge } from '../../ui/badge';
import { Table, type Column } from '../../ui/table';

const SHOWN_FAULTS = 10;

const columns: Column<FindingImportRow>[] = [
  { header: 'Title', cell: ({ title }) => <bdi className="line-clamp-2 wrap-anywhere">{title}</bdi> },
  { header: 'Assets', cell: ({ assets }) => <bdi className="wrap-anywhere">{assets.join(', ')}</bdi> },
  { header: 'First seen (UTC)', cell: ({ firstSeenAt }) => formatUtc(firstSeenAt) },
  { header: 'Impressions', align: 'end', cell: ({ impressions }) => formatNumber(impressions) },
];

export function ImportPreview({ read }: { read: FindingImport }): ReactElement {
  const { counts, sample, rejected, unreadColumns } = read;
  return (
    <div className="flex flex-col gap-5">
      <div role="status" className="flex flex-wrap gap-2">
        <Badge tone={counts.created > 0 ? 'success' : 'neutral'}>{formatNumber(counts.created)} new</Badge>
        <Badge tone={counts.updated > 0 ? 'info' : 'neutral'}>{formatNumber(counts.updated)} changed</Badge>
        <Badge>{formatNumber(counts.unchanged)} unchanged</Badge>
        {counts.rejected > 0 && (
          <Badge tone="danger">
            {formatNumber(counts.rejected)} bad {counts.rejected === 1 ? 'row' : 'rows'}
          </Badge>
        )}
      </div>
      {rejected.length > 0 && (
        <ul aria-label="Bad rows" className="flex flex-col gap-1.5 border-l-2 border-danger pl-3">
          {rejected.slice(0, SHOWN_FAULTS).map(({ row, column, message }) => (
            <li key={row} className="wrap-anywhere">
              <span className="font-medium">{column ? `Row ${row}, ${column}` : `Row ${row}`}:</span> {message}
            </li>
          ))}
          {counts.rejected > SHOWN_FAULTS && (
            <li className="text-muted">And {formatNumber(counts.rejected - SHOWN_FAULTS)} more.</li>
          )}
        </ul>
      )}
      {sample.length > 0 && (
        <Table label="First rows" columns={columns} rows={sample} rowKey={({ row }) => String(row)} />
      )}
      {unreadColumns.length > 0 && (
        <p className="wrap-anywhere text-muted">Columns that are not imported: {unreadColumns.join(', ')}.</p>
      )}
    </div>
  );
}
