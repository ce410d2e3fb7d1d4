import type { Asset } from '@licet/sdk';
import { useRestoreAsset } from '@licet/sdk/react';
import { ArchiveRestore } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { errorMessage } from '../../lib/error-message';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';

/** Says why an asset is off the market, to its owner and to the licensees who still see it. */
export function StandingNotices({ asset }: { asset: Asset }): ReactElement {
  const { suspension, archivedAt, allowedActions } = asset;
  return (
    <>
      {suspension && (
        <Notice
          tone="danger"
          title={`The operator suspended this asset on ${formatDate(suspension.suspendedAt)}`}
          className="mb-6"
        >
          <p>Until it is reinstated, nobody can license it, and no licensee may download or use it.</p>
          {suspension.reason && <p className="mt-1 whitespace-pre-line">Reason: {suspension.reason}</p>}
        </Notice>
      )}
      {archivedAt && (
        <Notice
          title={`This asset was archived on ${formatDate(archivedAt)}`}
          action={allowedActions.includes('restore') && <RestoreButton id={asset.id} />}
          className="mb-6"
        >
          It is out of the marketplace and takes no new requests. Archiving ends no license.
        </Notice>
      )}
    </>
  );
}

function RestoreButton({ id }: { id: string }): ReactElement {
  const restore = useRestoreAsset({
    mutation: {
      onSuccess: () => toast.success('Asset restored'),
      onError: (error) => toast.error('The asset was not restored', { message: errorMessage(error) }),
    },
  });
  return (
    <Button size="sm" icon={ArchiveRestore} isPending={restore.isPending} onPress={() => restore.mutate({ id })}>
      Restore
    </Button>
  );
}
