import type { AmendmentKind, AmendmentPreview, License, LicenseTerms, ScheduleChanges } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useMutation } from '@tanstack/react-query';
import { FilePen } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { AmendmentAssets, type AssetChanges } from './amendment-assets';
import { CommentField } from './comment-dialog';
import { DealChanges } from './deal-changes';
import { offered } from './offered-action';
import { ScheduleFields } from './schedule-fields';
import { otherParty } from './standing';
import { useTermsConsent } from './terms-consent';
import { useScheduleDraft } from './use-schedule-draft';

interface ProposalProps {
  license: License;
  kind: AmendmentKind;
}

const focusOnMount = (heading: HTMLElement | null): void => heading?.focus();

export function ProposeButton({ license, kind }: ProposalProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const offer = offered(license, `propose${kind}`);
  return (
    <>
      {offer && (
        <Button {...offer} size="sm" icon={FilePen} onPress={() => setOpen(true)}>
          Propose {kind}
        </Button>
      )}
      {isOpen && <ProposalDialog license={license} kind={kind} onClose={() => setOpen(false)} />}
    </>
  );
}

function ProposalDialog({ license, kind, onClose }: ProposalProps & { onClose: () => void }): ReactElement {
  const licet = useLicet();
  const draft = useScheduleDraft(license);
  const [assets, setAssets] = useState<AssetChanges>({ added: [], updated: [], removed: [] });
  const addAssetIds = [...assets.added.map(({ id }) => id), ...assets.updated];
  const consent = useTermsConsent(
    license,
    addAssetIds.map((assetId) => ({ assetId })),
  );
  const other = otherParty(license).displayName;

  const assetChanges = { kind, addAssetIds, removeAssetIds: assets.removed };
  const [previewed, setPreviewed] = useState<AmendmentPreview & { revision: number }>();

  const propose = useMutation({
    async mutationFn(change: ScheduleChanges) {
      const revision = license.revision + (await consent.give());
      await licet.amendments.propose(license.id, { ...change, ...assetChanges, revision });
    },
  });
  // An expired license no longer changes, though recording its expiry raises the revision. So does giving consent.
  const isOutdated = kind === 'Amendment' && previewed && previewed.revision !== license.revision && propose.isIdle;
  const preview = isOutdated ? undefined : previewed;

  async function review(): Promise<void> {
    const changes = await licet.amendments.preview(license.id, { ...draft.edits(), ...assetChanges });
    setPreviewed({ ...changes, revision: license.revision });
  }

  async function send(change: ScheduleChanges): Promise<LicenseTerms> {
    await propose.mutateAsync(change).catch((error: unknown) => {
      propose.reset();
      throw error;
    });
    toast.success(`${kind} proposed`);
    onClose();
    return license.terms;
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!propose.isPending}
      size="lg"
      title={`Propose ${kind}`}
      description={
        kind === 'Successor'
          ? `A new license that starts in the phase reached, once ${other} accepts. It need not change anything.`
          : `Nothing changes until ${other} accepts, and until then you can withdraw it.`
      }
    >
      <Form form={draft.form} onSubmit={preview ? () => draft.send(send) : review}>
        {preview ? (
          <>
            <h3 ref={focusOnMount} tabIndex={-1} className="text-base font-semibold outline-none">
              What {other} will see
            </h3>
            <DealChanges {...preview} />
            {consent.control}
            <CommentField reader={other} />
          </>
        ) : (
          <>
            <AmendmentAssets license={license} canAdd={kind === 'Amendment'} value={assets} onChange={setAssets} />
            <ScheduleFields license={license} draft={draft} />
            {isOutdated && <Notice tone="warning">The license has changed. Review your changes again.</Notice>}
          </>
        )}
        <SubmitActions
          cancelLabel={preview ? 'Back' : 'Cancel'}
          onCancel={preview ? () => setPreviewed(undefined) : onClose}
          isPending={draft.form.formState.isSubmitting}
        >
          {preview ? 'Propose' : 'Review Changes'}
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
