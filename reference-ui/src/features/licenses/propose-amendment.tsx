import type { AmendmentKind, License, LicenseTerms, ScheduleChanges } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useMutation } from '@tanstack/react-query';
import { FilePen } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { toast } from '../../ui/toast';
import { AmendmentAssets, type AssetChanges } from './amendment-assets';
import { offered } from './offered-action';
import { ScheduleFields } from './schedule-fields';
import { otherParty } from './standing';
import { useTermsConsent } from './terms-consent';
import { useScheduleDraft } from './use-schedule-draft';

interface ProposalProps {
  license: License;
  kind: AmendmentKind;
}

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

  const propose = useMutation({
    async mutationFn(change: ScheduleChanges) {
      const revision = license.revision + (await consent.give());
      await licet.amendments.propose(license.id, {
        ...change,
        kind,
        addAssetIds,
        removeAssetIds: assets.removed,
        revision,
      });
    },
  });

  async function send(change: ScheduleChanges): Promise<LicenseTerms> {
    await propose.mutateAsync(change);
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
          : `Nothing changes until ${other} accepts. You will both see the difference, and you can withdraw it.`
      }
    >
      <Form form={draft.form} onSubmit={() => draft.send(send)}>
        <div className="mb-3 flex flex-col gap-3">
          <AmendmentAssets license={license} canAdd={kind === 'Amendment'} value={assets} onChange={setAssets} />
          {consent.control}
        </div>
        <ScheduleFields license={license} draft={draft} />
        <SubmitActions onCancel={onClose} isPending={propose.isPending}>
          Propose
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
