import type { Finding } from '@licet/sdk';
import { useDeleteFinding } from '@licet/sdk/react';
import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { formatDate } from '../../../lib/dates';
import { formatNumber } from '../../../lib/numbers';
import { Badge } from '../../../ui/badge';
import { IconButton } from '../../../ui/button';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import { ContentPreview, nameAssets, shortAddress } from '../../../ui/finding-labels';
import { Table, type Column } from '../../../ui/table';
import { toast } from '../../../ui/toast';
import { PlatformIcons } from '../platforms';
import { REPORT_PATH } from '../question';
import { FindingDialog } from './finding-dialog';

const COLUMNS: Column<Finding>[] = [
  { header: 'Content', cell: (finding) => <Content finding={finding} /> },
  { header: 'Platforms', cell: ({ platforms }) => <PlatformIcons platforms={platforms} /> },
  { header: 'Assets', cell: (finding) => <span className="line-clamp-2 max-w-56">{nameAssets(finding)}</span> },
  {
    header: 'Impressions',
    align: 'end',
    cell: ({ impressions }) => <span className="whitespace-nowrap">{formatNumber(impressions)}</span>,
  },
  {
    header: 'First seen',
    cell: ({ firstSeenAt }) => <span className="whitespace-nowrap">{formatDate(firstSeenAt)}</span>,
  },
  { header: 'Actions', hideHeader: true, align: 'end', cell: (finding) => <RowActions finding={finding} /> },
];

export function FindingRows({ findings }: { findings: readonly Finding[] }): ReactElement {
  return (
    <div className="rounded-card border bg-surface px-4 sm:pt-3">
      <Table label="Findings" columns={COLUMNS} rows={findings} rowKey={({ id }) => id} />
    </div>
  );
}

function Content({ finding }: { finding: Finding }): ReactElement {
  const { id, title, url, status } = finding;
  return (
    <div className="flex items-center gap-3">
      <ContentPreview finding={finding} />
      <div className="min-w-0">
        <Link to={`${REPORT_PATH}?finding=${id}`} className="line-clamp-2 rounded-xs font-semibold hover:underline">
          {title}
        </Link>
        {url && shortAddress(url) !== title && (
          <p className="line-clamp-1 text-xs font-normal break-all text-muted">{shortAddress(url)}</p>
        )}
        {status === 'Dismissed' && <Badge>Dismissed</Badge>}
      </div>
    </div>
  );
}

function RowActions({ finding }: { finding: Finding }): ReactElement {
  const { id, title, allowedActions } = finding;
  const [isEditing, setEditing] = useState(false);
  const [isDeleting, setDeleting] = useState(false);
  const remove = useDeleteFinding({ mutation: { onSuccess: () => toast.success('Finding deleted') } });
  return (
    <div className="ml-auto flex justify-end">
      {allowedActions.includes('edit') && (
        <IconButton icon={Pencil} label={`Edit ${title}`} onPress={() => setEditing(true)} />
      )}
      {allowedActions.includes('edit') && (
        <IconButton
          icon={Trash2}
          label={`Delete ${title}`}
          unavailable={
            !allowedActions.includes('delete') && 'It holds the evidence of a takedown notice. Dismiss it instead.'
          }
          onPress={() => setDeleting(true)}
        />
      )}
      {isEditing && <FindingDialog finding={finding} onClose={() => setEditing(false)} />}
      <ConfirmDialog
        isOpen={isDeleting}
        onOpenChange={setDeleting}
        title="Are you sure you want to remove this content?"
        description={`“${title}” is deleted with its evidence. A later scan or watch can find it again: to keep it away, dismiss it in the report.`}
        confirmLabel="Delete"
        isDestructive
        onConfirm={() => remove.mutateAsync({ id })}
      />
    </div>
  );
}
