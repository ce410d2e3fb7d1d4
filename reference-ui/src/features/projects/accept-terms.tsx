import type { Asset, Project, TermsOfService } from '@licet/sdk';
import { useGetAssetTermsOfService, useLicet } from '@licet/sdk/react';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { hasAccepted } from '../../lib/accepted-terms';
import { errorMessage } from '../../lib/error-message';
import { isLive } from '../../lib/live-license';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/checkbox';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { TermsToAccept } from '../../ui/terms-text';
import { toast } from '../../ui/toast';
import { attachAsset } from './attach-asset';
import { AssetLine, type Destination } from './choose-project';
import { combinedShare } from './project-fit';

interface AcceptTermsProps {
  asset: Asset;
  destination: Destination;
  /** From here on the destination is that project, so a retry does not make another. */
  onProjectCreated: (project: Project) => void;
  onBack: (() => void) | undefined;
  /** Instead of the toast and `onClose`, for a caller that has more assets to add. */
  onAdded?: (project: Project) => void;
  onClose: () => void;
}

export function AcceptTermsDialog({
  asset,
  destination,
  onProjectCreated,
  onBack,
  onAdded,
  onClose,
}: AcceptTermsProps): ReactElement {
  const licet = useLicet();
  const navigate = useNavigate();
  const terms = useGetAssetTermsOfService(asset.id);
  // The tick holds for the terms and the revision that were on screen.
  const [acceptedRevision, setAcceptedRevision] = useState<string>();
  const revision = terms.data && `${terms.data.id} ${terms.data.revisions.current.revision}`;
  // Covers a project that was created although its answer never arrived.
  const [idempotencyKey] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'));

  const { name } = destination.project ?? destination.draft;
  const licenses = destination.project?.licenses ?? [];
  const license = licenses.find(
    (held) => isLive(held) && held.licensor.id === asset.owner.id && held.licenseeAgreedToTac,
  );
  const obstacle = license?.blockedActions.find(({ action }) => action === 'addAsset')?.reason;
  const wasAccepted =
    license && terms.data && hasAccepted(license, terms.data.id, terms.data.revisions.current.revision);
  const isAccepted = revision !== undefined && (wasAccepted || acceptedRevision === revision);

  const add = useMutation({
    async mutationFn(accepted: TermsOfService) {
      const project = destination.project ?? (await licet.projects.create(destination.draft, { idempotencyKey }));
      if (!destination.project) onProjectCreated(project);
      const held = await attachAsset(licet, project.id, asset, accepted);
      return { project: onAdded ? await licet.projects.get(project.id) : project, held };
    },
    onSuccess({ project, held }) {
      if (onAdded) {
        onAdded(project);
        return;
      }
      const path = `/projects/${project.id}`;
      const isThere = location.pathname === path;
      const isPending = held?.status === 'Pending';
      toast.success('Asset added to project', {
        message: isPending
          ? `${asset.owner.displayName} must approve it before you can download it.`
          : 'Its evaluation copy is ready to download.',
        // A button to press, or news to take in, needs longer than the usual moment.
        duration: isThere && !isPending ? undefined : 8000,
        action: isThere ? undefined : { label: 'Open project', onPress: () => void navigate(path) },
      });
      onClose();
    },
    onError: () =>
      toast.error('Error adding asset to project', {
        message: `'${asset.title}' was not added to the project`,
        duration: 2000,
      }),
  });

  return (
    <Dialog isOpen onOpenChange={onClose} isDismissable={!add.isPending} size="lg" title="Terms & Conditions">
      <AssetLine asset={asset} />
      <TermsToAccept termsOfService={terms} assetTerms={asset.terms} />
      {obstacle ? (
        <Notice tone="warning">{obstacle}</Notice>
      ) : (
        <Notice title={`Combined revenue share: ${combinedShare(licenses, asset)}%`}>
          With this asset, that is what {name} will owe its licensors in all, on the revenue it reports after launch.
        </Notice>
      )}
      {wasAccepted ? (
        <p className="text-muted">
          {name} has already accepted {terms.data.name}. Continue to accept this asset’s own terms as shown.
        </p>
      ) : (
        <Checkbox
          isSelected={isAccepted}
          onChange={(isTicked) => setAcceptedRevision(isTicked ? revision : undefined)}
          isDisabled={!terms.data}
        >
          I accept these terms and conditions
        </Checkbox>
      )}
      {add.isError && (
        <Notice tone="danger" title="Error adding asset to project">
          {errorMessage(add.error)}
        </Notice>
      )}
      <DialogActions>
        {onBack && (
          <Button variant="ghost" className="sm:mr-auto" onPress={onBack} isDisabled={add.isPending}>
            Back
          </Button>
        )}
        <Button onPress={onClose} isDisabled={add.isPending}>
          Cancel
        </Button>
        <Button
          variant="primary"
          isPending={add.isPending}
          unavailable={obstacle ?? (!isAccepted && 'Accept the terms first.')}
          onPress={() => terms.data && add.mutate(terms.data)}
        >
          {add.isError ? 'Try again' : 'Continue'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
