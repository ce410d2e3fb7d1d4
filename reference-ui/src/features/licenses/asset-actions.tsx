import type { LicensedAsset, ReviewOutcome } from '@licet/sdk';
import { useRemoveLicenseAsset, useReviewLicenseAsset, useRevokeLicenseAsset } from '@licet/sdk/react';
import { Check, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, IconButton } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { toast } from '../../ui/toast';
import { CommentDialog } from './comment-dialog';

const decisions = {
  Approved: {
    confirmLabel: 'Approve',
    description: 'The creator can then download its original files for evaluation.',
  },
  Denied: {
    confirmLabel: 'Deny',
    description: 'The creator will not be able to download or use it under this license.',
    required: 'Say why',
  },
};

export function AssetActions({ asset }: { asset: LicensedAsset }): ReactElement {
  const { licenseId: id, assetId, title, allowedActions } = asset;
  const [outcome, setOutcome] = useState<ReviewOutcome>();
  const [isRemoving, setRemoving] = useState(false);
  const [isRevoking, setRevoking] = useState(false);
  const revoke = useRevokeLicenseAsset();
  const review = useReviewLicenseAsset();
  const remove = useRemoveLicenseAsset();

  async function decide(decided: ReviewOutcome, comment: string | undefined): Promise<void> {
    await review.mutateAsync({ id, assetId, data: { outcome: decided, comment } });
    toast.info(`Asset ${decided}`);
  }

  async function takeBack(reason: string | undefined): Promise<void> {
    const { status } = await revoke.mutateAsync({ id, assetId, data: { reason } });
    toast.success(status === 'Revoked' ? 'License Revoked' : 'Asset Revoked');
  }

  async function takeOff(): Promise<void> {
    await remove.mutateAsync({ id, assetId });
    toast.success('Asset removed from project');
  }

  return (
    <>
      {allowedActions.includes('review') && (
        <>
          <Button size="sm" icon={Check} aria-label={`Approve ${title}`} onPress={() => setOutcome('Approved')}>
            Approve
          </Button>
          <Button size="sm" aria-label={`Deny ${title}`} onPress={() => setOutcome('Denied')}>
            Deny
          </Button>
        </>
      )}
      {allowedActions.includes('remove') && (
        <IconButton
          icon={Trash2}
          size="sm"
          className="ml-auto"
          label={`Remove ${title}`}
          onPress={() => setRemoving(true)}
        />
      )}
      {allowedActions.includes('revoke') && (
        <Button
          size="sm"
          variant="ghost"
          className="ml-auto"
          aria-label={`Revoke ${title}`}
          onPress={() => setRevoking(true)}
        >
          Revoke
        </Button>
      )}
      {isRevoking && (
        <CommentDialog
          title={`Revoke ${title}?`}
          description="The creator loses the right to download and use it at once. Revoking a license’s last asset revokes the license."
          label="Reason"
          reader="The creator"
          required="Give a reason"
          confirmLabel="Revoke"
          isDestructive
          onConfirm={takeBack}
          onClose={() => setRevoking(false)}
        />
      )}
      {outcome && (
        <CommentDialog
          {...decisions[outcome]}
          title={`${decisions[outcome].confirmLabel} ${title}?`}
          label="Comment"
          reader="The creator"
          onConfirm={(comment) => decide(outcome, comment)}
          onClose={() => setOutcome(undefined)}
        />
      )}
      <ConfirmDialog
        isOpen={isRemoving}
        onOpenChange={setRemoving}
        title={`Remove ${title}?`}
        description="The project loses its right to use this asset. If you add it again, the owner’s terms of that day apply."
        confirmLabel="Remove"
        isDestructive
        onConfirm={takeOff}
      />
    </>
  );
}
