import type { License } from '@licet/sdk';
import { useFileScheduleA, useLicet } from '@licet/sdk/react';
import { FileSignature } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, type ButtonProps } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { ExportButton } from '../../ui/export-button';
import { toast } from '../../ui/toast';
import { offered } from './offered-action';

export function FileScheduleAButton({
  license,
  size,
}: { license: License } & Pick<ButtonProps, 'size'>): ReactElement | null {
  const licet = useLicet();
  const file = useFileScheduleA({ mutation: { onSuccess: () => toast.success('Contract added to license') } });
  // The revision when the dialog opened, so that a change that arrives meanwhile is not filed unread.
  const [seen, setSeen] = useState<number>();
  const { id, revision, contracts, reviewState } = license;
  const offer = offered(license, 'uploadContract');
  const state = contracts[0]?.scheduleA;
  const isOnFile = state === 'Current' && reviewState !== 'Denied';
  if (!offer) return null;

  return (
    <>
      <Button
        size={size}
        icon={FileSignature}
        unavailable={offer.unavailable ?? (isOnFile && 'A Schedule A with these terms is already on file.')}
        onPress={() => setSeen(revision)}
      >
        {state === 'Outdated' ? 'File a new Schedule A' : 'File Schedule A'}
      </Button>
      <ConfirmDialog
        isOpen={seen !== undefined}
        onOpenChange={() => setSeen(undefined)}
        title="File Schedule A as the contract?"
        description="It is a PDF of the parties, the project, the schedule and the assets as they stand now. If any of these terms change before approval, file a new one."
        confirmLabel="File"
        onConfirm={() => file.mutateAsync({ id, data: { revision: seen } })}
      >
        <ExportButton className="self-start" getLink={() => licet.licenses.getScheduleALink(id)}>
          Read it first
        </ExportButton>
      </ConfirmDialog>
    </>
  );
}
