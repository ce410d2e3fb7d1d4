import type { Finding, FindingAsset } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { NoticeDialog } from './notice-dialog';
import { PrepareDialog } from './prepare-dialog';
import { RevokeDialog } from './revoke-dialog';
import { STATUSES } from './statuses';
import { useLookFirst } from './use-look-first';

interface RemedyProps {
  finding: Finding;
  /** Acts for this asset alone. */
  asset?: FindingAsset;
}

/** The row's action, and below it how its last notice and its last offer stand. */
export function RowRemedy({ finding }: { finding: Finding }): ReactElement {
  const [[notice], [offer]] = [finding.takedowns, finding.offers];
  const done = [notice && STATUSES[notice.status].inRow, offer && `Offer ${offer.status.toLowerCase()}`];
  return (
    <div className="flex flex-col items-end gap-0.5">
      <RemedyButton finding={finding} />
      {done.map(
        (text) =>
          text && (
            <span key={text} className="text-xs whitespace-nowrap text-muted">
              {text}
            </span>
          ),
      )}
    </div>
  );
}

export function RemedyButton({ finding, asset }: RemedyProps): ReactElement | null {
  if (!finding.allowedActions.includes('edit')) return null;
  const Remedy = (asset ?? finding).action === 'Revoke' ? RevokeButton : TakedownButton;
  return <Remedy finding={finding} asset={asset} />;
}

function RevokeButton({ finding, asset }: RemedyProps): ReactElement {
  const licet = useLicet();
  const { seen, isPending, open, close } = useLookFirst('It cannot be revoked now', async () => {
    const [Assets, License] = await Promise.all([
      licet.findings.previewRevocation(finding.id, { assetId: asset?.id, scope: 'Assets' }),
      licet.findings.previewRevocation(finding.id, { assetId: asset?.id, scope: 'License' }),
    ]);
    return { Assets, License };
  });
  return (
    <>
      <Button size="sm" aria-label={`Revoke: ${(asset ?? finding).title}`} isPending={isPending} onPress={open}>
        Revoke
      </Button>
      {seen && <RevokeDialog findingId={finding.id} assetId={asset?.id} plans={seen} onClose={close} />}
    </>
  );
}

function TakedownButton({ finding, asset }: RemedyProps): ReactElement {
  const licet = useLicet();
  const [preparedId, setPreparedId] = useState<string>();
  const { seen, isPending, open, close } = useLookFirst('No notice can be prepared', () =>
    licet.takedowns.getDraft(finding.id, { assetId: asset?.id }),
  );
  const obstacle = finding.url
    ? 'Its assets have moved to another account.'
    : 'A notice must say where the copy is. Add its address in the data editor.';
  return (
    <>
      <Button
        size="sm"
        aria-label={`DMCA: ${(asset ?? finding).title}`}
        unavailable={!finding.allowedActions.includes('prepareTakedown') && obstacle}
        isPending={isPending}
        onPress={open}
      >
        DMCA
      </Button>
      {seen && <PrepareDialog findingId={finding.id} draft={seen} onPrepared={setPreparedId} onClose={close} />}
      {preparedId && <NoticeDialog id={preparedId} finding={finding} onClose={() => setPreparedId(undefined)} />}
    </>
  );
}
