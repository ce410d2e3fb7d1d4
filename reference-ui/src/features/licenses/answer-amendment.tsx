import type { Amendment, AmendmentAction, License } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { toast } from '../../ui/toast';
import { CommentDialog } from './comment-dialog';
import { dealDifferences, joiningAssets } from './deal-differences';
import { Differences } from './differences';
import { otherParty } from './standing';
import { useTermsConsent } from './terms-consent';

const answers: Record<AmendmentAction, { verb: string; done: string; effect: string }> = {
  accept: { verb: 'Accept', done: 'accepted', effect: 'It takes effect at once, and binds both parties.' },
  decline: { verb: 'Decline', done: 'declined', effect: 'Nothing changes. Either party can make another proposal.' },
  withdraw: { verb: 'Withdraw', done: 'withdrawn', effect: 'Nothing changes, and it can no longer be accepted.' },
};

interface AnswerProps {
  license: License;
  amendment: Amendment;
}

export function AnswerAmendment({ license, amendment }: AnswerProps): ReactElement {
  const [action, setAction] = useState<AmendmentAction>();
  return (
    <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
      {amendment.allowedActions.map((allowed) => (
        <Button
          key={allowed}
          variant={allowed === 'accept' ? 'primary' : 'secondary'}
          onPress={() => setAction(allowed)}
        >
          {answers[allowed].verb} {amendment.kind}
        </Button>
      ))}
      {action && (
        <AnswerDialog license={license} amendment={amendment} action={action} onClose={() => setAction(undefined)} />
      )}
    </div>
  );
}

function AnswerDialog({
  license,
  amendment,
  action,
  onClose,
}: AnswerProps & { action: AmendmentAction; onClose: () => void }): ReactElement {
  const licet = useLicet();
  const { id, kind, before, after } = amendment;
  const { verb, done, effect } = answers[action];
  const joining = action === 'accept' ? joiningAssets(before, after) : [];
  const consent = useTermsConsent(
    license,
    joining.map(({ termsOfService }) => ({ termsId: termsOfService.id })),
  );
  const answer = useMutation({
    async mutationFn(comment: string | undefined) {
      await consent.give();
      await licet.amendments[action](license.id, id, { comment });
      toast.success(`${kind} ${done}`);
    },
  });

  return (
    <CommentDialog
      title={`${verb} the ${kind.toLowerCase()}?`}
      description={effect}
      label="Comment"
      reader={otherParty(license).displayName}
      confirmLabel={verb}
      onConfirm={answer.mutateAsync}
      onClose={onClose}
    >
      {action === 'accept' && <Differences rows={dealDifferences(before, after)} />}
      {consent.control}
    </CommentDialog>
  );
}
