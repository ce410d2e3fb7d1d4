import type { Offer } from '@licet/sdk';
import { useDeclineOffer, useWithdrawOffer } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { toast } from '../../../ui/toast';
import { CommentDialog } from '../comment-dialog';

/** The recipient declines, and the owner withdraws. */
export function EndOffer({ offer }: { offer: Offer }): ReactElement | null {
  const { id, owner, recipient, allowedActions } = offer;
  const [isAsking, setAsking] = useState(false);
  const endings = {
    decline: {
      verb: 'Decline',
      done: 'Offer declined',
      effect: 'You can no longer open the assets that are Private.',
      reader: owner.displayName,
      mutation: useDeclineOffer(),
    },
    withdraw: {
      verb: 'Withdraw',
      done: 'Offer withdrawn',
      effect: `${recipient ? 'The access that it gave ends' : 'Its link stops working'} at once. Assets that are on a license stay there.`,
      reader: recipient?.displayName ?? 'Only your account',
      mutation: useWithdrawOffer(),
    },
  };
  const action = allowedActions.find((name) => name !== 'license');
  if (!action) return null;
  const { verb, done, effect, reader, mutation } = endings[action];

  return (
    <>
      <Button onPress={() => setAsking(true)}>{verb}</Button>
      {isAsking && (
        <CommentDialog
          title={`${verb} this offer?`}
          description={effect}
          label="Comment"
          reader={reader}
          confirmLabel={verb}
          isDestructive
          onConfirm={async (comment) => {
            await mutation.mutateAsync({ id, data: { comment } });
            toast.success(done);
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
