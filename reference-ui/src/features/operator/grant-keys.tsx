import type { GrantKey, GrantKeyStatus } from '@licet/sdk';
import { useListGrantKeys, useRotateGrantKey, useWithdrawGrantKey } from '@licet/sdk/react';
import { RotateCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatDate, formatDateTime } from '../../lib/dates';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { QueryState } from '../../ui/states';
import { type Column, Table } from '../../ui/table';
import type { Tone } from '../../ui/tone';

const tones: Record<GrantKeyStatus, Tone> = {
  Signing: 'success',
  Retired: 'neutral',
  Lapsed: 'neutral',
  Withdrawn: 'danger',
};

const columns: Column<GrantKey>[] = [
  { header: 'Key', cell: ({ id }) => <span className="font-mono text-xs">{id}</span> },
  { header: 'Status', cell: ({ status }) => <Badge tone={tones[status]}>{status}</Badge> },
  { header: 'Created', cell: ({ createdAt }) => formatDate(createdAt) },
  {
    header: 'Published',
    cell: ({ publishedUntil }) => (publishedUntil ? `Until ${formatDateTime(publishedUntil)}` : 'While it signs'),
  },
  { header: 'Actions', hideHeader: true, align: 'end', cell: (key) => <Withdraw {...key} /> },
];

export function GrantKeys(): ReactElement {
  const keys = useListGrantKeys();
  const rotate = useRotateGrantKey();
  const [isRotating, setRotating] = useState(false);
  return (
    <Card
      title="Grant keys"
      description="They sign the grants that shipped products check offline."
      actions={
        <Button icon={RotateCw} onPress={() => setRotating(true)}>
          Rotate key
        </Button>
      }
    >
      <QueryState query={keys} errorTitle="Error loading the keys" compact>
        {({ results }) => <Table label="Grant keys" columns={columns} rows={results} rowKey={({ id }) => id} />}
      </QueryState>
      <ConfirmDialog
        isOpen={isRotating}
        onOpenChange={setRotating}
        title="Rotate the grant key?"
        description="A new key signs from now on. The old one stays published for 7 days, so every grant that it signed stays valid."
        confirmLabel="Rotate"
        onConfirm={() => rotate.mutateAsync()}
      />
    </Card>
  );
}

function Withdraw({ id, status, allowedActions }: GrantKey): ReactElement {
  const withdraw = useWithdrawGrantKey();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {allowedActions.includes('withdraw') && (
        <Button size="sm" variant="ghost" aria-label={`Withdraw ${id}`} onPress={() => setOpen(true)}>
          Withdraw
        </Button>
      )}
      <ConfirmDialog
        isOpen={isOpen}
        onOpenChange={setOpen}
        title="Withdraw this key?"
        description={`Only for a key that may be compromised. Every grant that it signed fails as soon as a product fetches the keys again, and this cannot be undone.${status === 'Signing' ? ' A new key takes over.' : ''}`}
        confirmLabel="Withdraw"
        isDestructive
        onConfirm={() => withdraw.mutateAsync({ id })}
      />
    </>
  );
}
