import type { ImportPreview, RejectedRow, SampleRow, SkippedRow } from '@licet/sdk';
import type { ReactElement } from 'react';
import { formatUtc } from '../../lib/event-totals';
import { formatMoney } from '../../lib/money';
import { formatNumber } from '../../lib/numbers';
import { usePager } from '../../lib/use-pager';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { Pagination } from '../../ui/pagination';
import { Table, type Column } from '../../ui/table';

const PAGE_SIZE = 10;

const rowColumn: Column<{ row: number }> = {
  header: 'Row',
  cell: ({ row }) => <span className="whitespace-nowrap">Row {row}</span>,
};
const rowKey = ({ row }: { row: number }): string => String(row);

const rejectedColumns: Column<RejectedRow>[] = [
  rowColumn,
  { header: 'Column', cell: ({ column }) => <bdi className="wrap-break-word">{column ?? '–'}</bdi> },
  { header: 'Value', cell: ({ value }) => <bdi className="block @lg:min-w-20 font-mono text-xs">{value || '–'}</bdi> },
  { header: 'Problem', cell: ({ message }) => <span className="@max-lg:text-right">{message}</span> },
];

export function RejectedRows({ preview: { rejected, counts } }: { preview: ImportPreview }): ReactElement | null {
  const pager = usePager(PAGE_SIZE);
  if (rejected.length === 0) return null;
  // A change of format can shorten the list under a late page.
  const asked = (pager.page - 1) * PAGE_SIZE;
  const from = asked < rejected.length ? asked : 0;
  const listed = counts.rejected > rejected.length ? ` These are the first ${formatNumber(rejected.length)}.` : '';
  return (
    <Card title="Bad rows" description={`Set a format, or correct the file and choose it again.${listed}`}>
      <Table label="Bad rows" columns={rejectedColumns} rows={rejected.slice(from, from + PAGE_SIZE)} rowKey={rowKey} />
      <Pagination {...pager.over({ hits: rejected.length })} page={from / PAGE_SIZE + 1} />
    </Card>
  );
}

const sampleColumns: Column<SampleRow>[] = [
  rowColumn,
  { header: 'Time (UTC)', cell: ({ occurredAt }) => formatUtc(occurredAt) },
  { header: 'Where', cell: ({ platform, territory }) => [platform, territory].filter(Boolean).join(' · ') || '–' },
  {
    header: 'State',
    cell: ({ isNew }) => (isNew ? <Badge tone="success">New</Badge> : <Badge>Already counted</Badge>),
  },
  {
    header: 'Amount',
    align: 'end',
    cell: ({ amount, currency }) => <span className="whitespace-nowrap">{formatMoney(amount, currency)}</span>,
  },
];

export function SampleRows({ preview: { sample } }: { preview: ImportPreview }): ReactElement | null {
  if (sample.length === 0) return null;
  return (
    <Card title="First sales" description="Check a date and an amount against the file.">
      <Table label="First sales" columns={sampleColumns} rows={sample} rowKey={rowKey} />
    </Card>
  );
}

const SKIPPED: [SkippedRow['reason'], string][] = [
  ['total', 'Skipped as a total'],
  ['note', 'Skipped as a note'],
  ['usage', 'Skipped as usage'],
  ['voided', 'Voided earlier, and left so'],
];

export function SkippedRows({ preview: { skipped } }: { preview: ImportPreview }): ReactElement[] {
  return SKIPPED.flatMap(([reason, label]) => {
    const rows = skipped.filter((row) => row.reason === reason).map(({ row }) => row);
    if (rows.length === 0) return [];
    return (
      <p key={reason} className="text-muted">
        {label}: {rows.length === 1 ? 'row' : 'rows'} {rows.slice(0, 20).join(', ')}
        {rows.length > 20 && ' and more'}.
      </p>
    );
  });
}
