import type { SuspendedAsset } from '@licet/sdk';
import { useListSuspendedAssets, useReinstateAsset } from '@licet/sdk/react';
import { Ban } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { useUrlPager, whilePaging } from '../../lib/use-pager';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { EmptyState } from '../../ui/states';
import type { Column } from '../../ui/table';
import { toast } from '../../ui/toast';
import { PAGE_SIZE, PagedTable } from './paged-table';
import { SuspendDialog } from './suspend-dialog';

const columns: Column<SuspendedAsset>[] = [
  {
    header: 'Asset',
    cell: ({ title, owner }) => (
      <div className="min-w-32">
        <p>{title}</p>
        <p className="font-normal text-muted">{owner.displayName}</p>
      </div>
    ),
  },
  { header: 'Reason', cell: ({ reason }) => reason },
  { header: 'Since', cell: ({ suspendedAt }) => <span className="whitespace-nowrap">{formatDate(suspendedAt)}</span> },
  { header: 'Actions', hideHeader: true, align: 'end', cell: (asset) => <ReinstateButton {...asset} /> },
];

export function Suspensions(): ReactElement {
  const pager = useUrlPager(PAGE_SIZE);
  const assets = useListSuspendedAssets(pager.slice, whilePaging);
  const [isSuspending, setSuspending] = useState(false);

  return (
    <Card
      title="Suspended assets"
      description="Nobody can license these, and no licensee may use them."
      actions={
        <Button icon={Ban} onPress={() => setSuspending(true)}>
          Suspend an asset
        </Button>
      }
    >
      <PagedTable
        label="Suspended assets"
        query={assets}
        pager={pager}
        columns={columns}
        rowKey={({ id }) => id}
        empty={<EmptyState compact title="No asset is suspended" />}
      />
      {isSuspending && <SuspendDialog onClose={() => setSuspending(false)} />}
    </Card>
  );
}

export function ReinstateButton({ id, title }: Pick<SuspendedAsset, 'id' | 'title'>): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const reinstate = useReinstateAsset({
    mutation: { onSuccess: () => toast.success('Asset reinstated', { message: title }) },
  });
  return (
    <>
      <Button size="sm" aria-label={`Reinstate ${title}`} onPress={() => setAsking(true)}>
        Reinstate
      </Button>
      <ConfirmDialog
        title={`Reinstate ${title}?`}
        description="It is back as its owner left it, and its licenses hold again. Its owner and licensees are told."
        confirmLabel="Reinstate"
        isOpen={isAsking}
        onOpenChange={setAsking}
        onConfirm={() => reinstate.mutateAsync({ assetId: id })}
      />
    </>
  );
}
