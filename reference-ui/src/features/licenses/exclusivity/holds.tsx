import type { Asset, Hold } from '@licet/sdk';
import { useListHolds, useReleaseHold } from '@licet/sdk/react';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePager, whilePaging } from '../../../lib/use-pager';
import { Badge } from '../../../ui/badge';
import { Button, IconButton } from '../../../ui/button';
import { Section } from '../../../ui/card';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import { Pagination } from '../../../ui/pagination';
import { QueryState } from '../../../ui/states';
import { HoldDialog } from './hold-dialog';
import { describePeriod } from './period';
import { describeReach } from './reach';

export function Holds({ asset }: { asset: Asset }): ReactElement {
  const pager = usePager(10);
  const holds = useListHolds(asset.id, pager.slice, whilePaging);
  const release = useReleaseHold();
  const [editing, setEditing] = useState<{ hold?: Hold }>();
  const [releasing, setReleasing] = useState<Hold>();

  async function confirmRelease({ id }: Hold): Promise<void> {
    const isLastOfPage = pager.page > 1 && holds.data?.results.length === 1;
    await release.mutateAsync({ id: asset.id, holdId: id });
    if (isLastOfPage) pager.turnTo(pager.page - 1);
  }

  return (
    <Section
      title="Holds"
      description="Deals made elsewhere, which count as grants here."
      actions={
        asset.allowedActions.includes('hold') && (
          <Button size="sm" icon={Plus} onPress={() => setEditing({})}>
            Record a hold
          </Button>
        )
      }
    >
      <QueryState query={holds} errorTitle="Error loading the holds" compact>
        {({ results, ...list }) =>
          list.hits > 0 && (
            <>
              <ul className="divide-y rounded-card border bg-surface">
                {results.map((hold) => (
                  <HoldRow
                    key={hold.id}
                    hold={hold}
                    onEdit={() => setEditing({ hold })}
                    onRelease={() => setReleasing(hold)}
                  />
                ))}
              </ul>
              <Pagination {...pager.over(list)} label="Pages of holds" />
            </>
          )
        }
      </QueryState>
      {editing && <HoldDialog asset={asset} hold={editing.hold} onClose={() => setEditing(undefined)} />}
      {releasing && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setReleasing(undefined)}
          title="Release this hold?"
          description={`What “${releasing.name}” holds can then be licensed to others.`}
          confirmLabel="Release"
          isDestructive
          onConfirm={() => confirmRelease(releasing)}
        />
      )}
    </Section>
  );
}

function HoldRow({ hold, onEdit, onRelease }: { hold: Hold; onEdit: () => void; onRelease: () => void }): ReactElement {
  const { name, useCases, hasEnded, allowedActions } = hold;
  return (
    <li className="flex items-start gap-1 py-3 pr-2 pl-4">
      <div className="min-w-0 flex-1">
        <p className="font-semibold wrap-anywhere">
          {name} {hasEnded && <Badge>Ended</Badge>}
        </p>
        <p>{describePeriod(hold)}</p>
        <p className="text-muted">
          {useCases.join(', ') || 'Every use'} · {describeReach(hold)}
        </p>
      </div>
      {allowedActions.includes('edit') && (
        <IconButton size="sm" icon={Pencil} label={`Edit ${name}`} onPress={onEdit} />
      )}
      {allowedActions.includes('release') && (
        <IconButton size="sm" icon={Trash2} label={`Release ${name}`} onPress={onRelease} />
      )}
    </li>
  );
}
