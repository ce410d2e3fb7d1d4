import type { License } from '@licet/sdk';
import { useAcceptLicenseSchedule } from '@licet/sdk/react';
import { Check } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { CommentDialog } from './comment-dialog';
import { Differences } from './differences';
import { offered } from './offered-action';
import { scheduleDifferences } from './schedule-facts';

/** What the licensor has changed or filed, which the licensee must accept before the contract can be approved. */
export function AwaitingLicensee({ license }: { license: License }): ReactElement | null {
  const { id, role, licensor, licensee, awaitingLicensee: awaiting } = license;
  // Taken when the dialog opens, so that a refresh behind it cannot change what is being accepted.
  const [seen, setSeen] = useState<License>();
  const accept = useAcceptLicenseSchedule();
  const offer = offered(license, 'acceptSchedule');
  if (!awaiting) return null;
  const deeds = [awaiting.previousTerms && 'changed the schedule', awaiting.contractId && 'filed a contract'];

  async function send(revision: number, comment: string | undefined): Promise<void> {
    await accept.mutateAsync({ id, data: { revision, comment } });
    toast.success('Changes accepted');
  }

  return (
    <Notice title={`${role === 'Licensor' ? 'You' : licensor.displayName} ${deeds.filter(Boolean).join(' and ')}`}>
      <p>
        The contract can be approved once {role === 'Licensor' ? `${licensee.displayName} accepts` : 'you accept'}.
        {offer && ' You can also answer with a change of your own.'}
      </p>
      <div className="mt-3 flex flex-col items-start gap-3">
        <Changes license={license} />
        {offer && (
          <Button {...offer} variant="primary" icon={Check} onPress={() => setSeen(license)}>
            Accept Changes
          </Button>
        )}
      </div>
      {seen && (
        <CommentDialog
          title={`Accept the changes of ${licensor.displayName}?`}
          description="They become binding when the contract is approved."
          label="Comment"
          reader={licensor.displayName}
          confirmLabel="Accept"
          onConfirm={(comment) => send(seen.revision, comment)}
          onClose={() => setSeen(undefined)}
        >
          <Changes license={seen} />
          {seen.revision !== license.revision && !accept.isPending && (
            <Notice
              tone="warning"
              action={
                <Button size="sm" onPress={() => setSeen(license)}>
                  Show the latest
                </Button>
              }
            >
              The license has changed since you opened this.
            </Notice>
          )}
        </CommentDialog>
      )}
    </Notice>
  );
}

function Changes({ license: { awaitingLicensee, terms, contracts } }: { license: License }): ReactElement {
  const previous = awaitingLicensee?.previousTerms;
  const [contract, replaced] = contracts;
  const rows = previous ? scheduleDifferences(previous, terms) : [];
  if (contract && awaitingLicensee?.contractId)
    rows.push({ label: 'Contract', before: replaced?.name ?? 'None', after: contract.name });
  return <Differences rows={rows} />;
}
