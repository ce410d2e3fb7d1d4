import type { Asset, License, TermsOfService } from '@licet/sdk';
import { useGetAssetTermsOfService, useCreateLicenseRequest } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { Checkbox } from '../../ui/checkbox';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { TermsToAccept } from '../../ui/terms-text';
import type { Purpose } from './description-field';

interface ConsentDialogProps {
  asset: Asset;
  purpose: Purpose;
  onRequested: (license: License) => void;
  onClose: () => void;
}

export function ConsentDialog({ asset, purpose, onRequested, onClose }: ConsentDialogProps): ReactElement {
  const terms = useGetAssetTermsOfService(asset.id);
  const request = useCreateLicenseRequest({ mutation: { onSuccess: onRequested } });
  // The tick holds for what was on screen, so an owner's edit behind the dialog clears it.
  const shown = JSON.stringify([terms.data?.id, terms.data?.revisions.current.revision, asset.version, asset.terms]);
  const [ticked, setTicked] = useState<string>();
  const isAccepted = ticked === shown;

  function send({ id, revisions }: TermsOfService): void {
    request.mutate({
      data: {
        ...purpose,
        description: purpose.description.trim(),
        assets: [{ id: asset.id, version: asset.version }],
        licenseeAgreedToTac: true,
        termsOfService: { id, revision: revisions.current.revision },
      },
    });
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={false}
      size="lg"
      title="Terms & Conditions"
      description={`For ${asset.title}, in ${purpose.useCase}.`}
    >
      <TermsToAccept termsOfService={terms} assetTerms={asset.terms} />
      <Checkbox
        isSelected={isAccepted}
        onChange={(isOn) => setTicked(isOn ? shown : undefined)}
        isDisabled={!terms.data}
      >
        I accept these terms and conditions
      </Checkbox>
      {request.isError && (
        <Notice tone="danger" title="Your request was not sent">
          {errorMessage(request.error)}
        </Notice>
      )}
      <SubmitActions
        onCancel={onClose}

        isPending={request.isPending}
        unavailable={!isAccepted && 'Accept the terms first.'}
        onPress={() => terms.data && send(terms.data)}
      >
        Continue
      </SubmitActions>
    </Dialog>
  );
}
