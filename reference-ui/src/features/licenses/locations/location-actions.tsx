import type { License, LicenseLocation, LocationAction } from '@licet/sdk';
import { useAcceptLocation, useDeclineLocation, useWithdrawLocation } from '@licet/sdk/react';
import { Check } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ClampedText } from '../../../ui/clamped-text';
import { Button } from '../../../ui/button';
import { toast } from '../../../ui/toast';
import { CommentDialog } from '../comment-dialog';
import { otherParty } from '../standing';

const answers: Record<LocationAction, { label: string; description: string }> = {
  accept: {
    label: 'Accept',
    description:
      'While the license is Active, its assets count as authorized on this page and on every page below it. Check that the creator controls it.',
  },
  decline: { label: 'Decline', description: 'Copies found there will count as not authorized.' },
  withdraw: {
    label: 'Withdraw',
    description: 'Copies found there will count as not authorized. The license itself stays as it is.',
  },
};

export function LocationActions({ license, location }: { license: License; location: LicenseLocation }): ReactElement {
  const [chosen, choose] = useState<LocationAction>();
  const mutations = { accept: useAcceptLocation(), decline: useDeclineLocation(), withdraw: useWithdrawLocation() };

  async function answer(action: LocationAction, comment: string | undefined): Promise<void> {
    const { status } = await mutations[action].mutateAsync({
      id: license.id,
      locationId: location.id,
      data: { comment },
    });
    toast.success(`Location ${status.toLowerCase()}`);
  }

  return (
    <div className="ml-auto flex gap-2 empty:hidden">
      {location.allowedActions.map((action) => (
        <Button
          key={action}
          size="sm"
          variant={action === 'withdraw' ? 'ghost' : 'secondary'}
          icon={action === 'accept' ? Check : undefined}
          aria-label={`${answers[action].label} ${location.url}`}
          onPress={() => choose(action)}
        >
          {answers[action].label}
        </Button>
      ))}
      {chosen && (
        <CommentDialog
          title={`${answers[chosen].label} this location?`}
          description={answers[chosen].description}
          label="Comment"
          reader={otherParty(license).displayName}
          confirmLabel={answers[chosen].label}
          isDestructive={chosen === 'withdraw'}
          onConfirm={(comment) => answer(chosen, comment)}
          onClose={() => choose(undefined)}
        >
          <div className="rounded-control bg-sunken px-3 py-2 font-medium">
            <ClampedText>{location.url}</ClampedText>
          </div>
        </CommentDialog>
      )}
    </div>
  );
}
