// The wizard's steps that are made of a license's own controls.
import type { EntitlementReason, License, LicensedAsset, SignedLink } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { AwaitingLicensee } from '../features/licenses/awaiting-licensee';
import { Contracts } from '../features/licenses/contracts';
import { DownloadButton } from '../features/licenses/download-button';
import { FileScheduleAButton } from '../features/licenses/file-schedule-a';
import { scheduleGist } from '../features/licenses/schedule-facts';
import { ScheduleForm } from '../features/licenses/schedule-form';
import { UploadContractButton } from '../features/licenses/upload-contract';
import { MilestoneBadge } from '../features/requests/milestone-link';
import { isContractDenied, type StepState } from '../features/requests/progress';
import { Step } from '../features/requests/step';
import { formatBytes } from '../lib/numbers';
import { Button } from '../ui/button';
import { FileRow, FileRows } from '../ui/file-row';
import { Notice } from '../ui/notice';

interface StepProps {
  license: License;
  state: StepState;
}

const withheld: Partial<Record<EntitlementReason, string>> = {
  'asset-pending': 'The owner must approve your request before you can download the files.',
  'asset-denied': 'The owner denied this asset for your project.',
  'asset-revoked': 'The owner revoked this asset.',
  'asset-suspended': 'The operator has suspended this asset.',
};

export function MediaStep({
  license,
  asset,
  state,
  onSeen,
}: StepProps & { asset: LicensedAsset; onSeen: () => void }): ReactElement {
  const licet = useLicet();
  const reason = withheld[asset.entitlement.reason];

  async function open(mediaId: string): Promise<SignedLink> {
    const link = await licet.files.getLicensedMediaLink(license.id, mediaId);
    onSeen();
    return link;
  }

  return (
    <Step id="media" state={state}>
      {reason && <Notice tone="warning">{reason}</Notice>}
      {asset.media.length === 0 && <p className="text-muted">No media</p>}
      <FileRows label="Media">
        {asset.media.map(({ id, filename, byteSize }) => (
          <FileRow
            key={id}
            name={filename}
            actions={
              <DownloadButton
                filename={filename}
                unavailable={!asset.allowedActions.includes('download') && (reason ?? 'This license has ended.')}
                getLink={() => open(id)}
              />
            }
          >
            {formatBytes(byteSize)}
            {asset.entitlement.level === 'evaluation' && ' · For evaluation only'}
          </FileRow>
        ))}
      </FileRows>
      {state === 'current' && (
        <Button
          variant="primary"
          className="h-auto! min-h-10 max-w-full self-start py-2 whitespace-normal!"
          onPress={onSeen}
        >
          Continue to provide the URL to your prototype
        </Button>
      )}
    </Step>
  );
}

export function ContractStep({ license, state, denial }: StepProps & { denial: ReactNode }): ReactElement {
  const [isChanging, setChanging] = useState(false);
  const isDenied = isContractDenied(license);
  const hasContract = license.contracts.length > 0;
  const isLocked = state === 'done' && license.milestones.prod !== undefined && !isChanging;
  const aside = hasContract && (
    <>
      <MilestoneBadge outcome={license.termStartsAt ? 'Approved' : isDenied ? 'Denied' : undefined} />
      {isLocked && license.allowedActions.includes('uploadContract') && (
        <Button size="sm" aria-label="Change the contract" onPress={() => setChanging(true)}>
          Change
        </Button>
      )}
    </>
  );

  return (
    <Step id="contract" state={state} aside={aside}>
      {isDenied && denial}
      {hasContract ? (
        <Contracts license={license} />
      ) : (
        <p className="text-muted">
          Upload your signed contract with {license.licensor.displayName}. If you have none, file a Schedule A, which is
          written for you from the terms above.
        </p>
      )}
      {!isLocked && (
        <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
          <UploadContractButton license={license} variant={state === 'current' ? 'primary' : 'secondary'} />
          <FileScheduleAButton license={license} />
        </div>
      )}
    </Step>
  );
}

export function ScheduleStep({ license, state }: StepProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { terms, allowedActions } = license;
  const canChange = allowedActions.includes('changeSchedule');
  const verb = canChange ? 'Change' : 'View';
  const aside = (
    <Button size="sm" aria-label={`${isOpen ? 'Close' : verb} the schedule`} onPress={() => setOpen(!isOpen)}>
      {isOpen ? 'Close' : verb}
    </Button>
  );

  return (
    <Step id="schedule" state={state} aside={aside}>
      {isOpen ? (
        <ScheduleForm license={license} onSaved={() => setOpen(false)} />
      ) : (
        <>
          <AwaitingLicensee license={license} />
          <p className="text-muted">
            {scheduleGist(terms)}
            {state === 'open' && !license.awaitingLicensee && '. These apply unless you propose others.'}
          </p>
        </>
      )}
    </Step>
  );
}
