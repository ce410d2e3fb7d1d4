import type { Property } from '@licet/sdk';
import { useDeleteProperty } from '@licet/sdk/react';
import { Layers, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatCount } from '../../lib/numbers';
import { Artwork } from '../../ui/artwork';
import { IconButton } from '../../ui/button';
import { CardLink } from '../../ui/card-link';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { PropertyDialog } from '../../ui/property-dialog';
import { toast } from '../../ui/toast';

export function PropertyTile({ property, to }: { property: Property; to: string }): ReactElement {
  const { id, name, description, previews, assetCount, allowedActions } = property;
  const remove = useDeleteProperty({ mutation: { onSuccess: () => toast.success('Property deleted') } });
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = (): void => setDialog(undefined);

  return (
    <article aria-label={name} className="relative flex h-full flex-col">
      <Artwork src={previews.lg} alt="" alignment={previews.alignment} icon={Layers} />
      <h2 className="mt-3 truncate font-display text-base font-semibold">
        <CardLink to={to}>{name}</CardLink>
      </h2>
      <p className="line-clamp-2 text-muted">{description}</p>
      <div className="mt-auto flex h-10 items-center justify-between pt-2">
        <span className="font-medium">{formatCount(assetCount, 'asset')}</span>
        {allowedActions.includes('edit') && (
          <span className="relative flex">
            <IconButton icon={Pencil} size="sm" label={`Edit ${name}`} onPress={() => setDialog('edit')} />
            <IconButton
              icon={Trash2}
              size="sm"
              label={`Delete ${name}`}
              unavailable={!allowedActions.includes('delete') && 'Take its assets out first.'}
              onPress={() => setDialog('delete')}
            />
          </span>
        )}
      </div>
      {dialog === 'edit' && <PropertyDialog property={property} onClose={close} />}
      <ConfirmDialog
        isOpen={dialog === 'delete'}
        onOpenChange={close}
        title={`Delete ${name}?`}
        description="It holds no assets. This cannot be undone."
        confirmLabel="Delete"
        isDestructive
        onConfirm={() => remove.mutateAsync({ id })}
      />
    </article>
  );
}
