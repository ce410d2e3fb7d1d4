import type { DerivativeAction, DerivativeApproval, DerivativeStatus } from '@licet/sdk';
import { useReviewDerivative, useWithdrawDerivativeApproval } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { toast } from '../../../ui/toast';
import type { Tone } from '../../../ui/tone';
import { CommentDialog } from '../comment-dialog';

const tones: Record<DerivativeStatus, Tone> = {
  Requested: 'warning',
  Approved: 'success',
  Denied: 'danger',
  Withdrawn: 'neutral',
  Lapsed: 'neutral',
};

export function ApprovalBadge({ status }: { status: DerivativeStatus }): ReactElement {
  return <Badge tone={tones[status]}>{status}</Badge>;
}

function wordingOf(
  action: DerivativeAction,
  approval: DerivativeApproval,
): [label: string, effect: string, reader: string] {
  const [title, licensee] = [`“${approval.asset.title}”`, approval.licensee.displayName];
  if (action === 'approve')
    return [
      'Approve',
      `${licensee} can make ${title} Public and license it to others while their own license is Active.`,
      licensee,
    ];
  if (action === 'deny') return ['Deny', `${title} stays Private. ${licensee} can revise it and ask again.`, licensee];
  return approval.status === 'Approved'
    ? ['Withdraw approval', `${title} turns Private at once. Licenses already made for it go on.`, licensee]
    : ['Withdraw request', 'You can ask again later.', approval.licensor.displayName];
}

export function ApprovalActions({
  approval,
  onDecided,
}: {
  approval: DerivativeApproval;
  onDecided?: (action: DerivativeAction) => void;
}): ReactElement | null {
  const { id, allowedActions } = approval;
  const review = useReviewDerivative();
  const withdraw = useWithdrawDerivativeApproval();
  const [chosen, choose] = useState<DerivativeAction>();
  if (allowedActions.length === 0) return null;

  async function confirm(action: DerivativeAction, comment: string | undefined): Promise<void> {
    const { status } = await (action === 'withdraw'
      ? withdraw.mutateAsync({ id, data: { comment } })
      : review.mutateAsync({ id, data: { outcome: action === 'approve' ? 'Approved' : 'Denied', comment } }));
    toast.success(`Derivative ${status.toLowerCase()}`);
    onDecided?.(action);
  }

  function dialogFor(action: DerivativeAction): ReactElement {
    const [label, effect, reader] = wordingOf(action, approval);
    return (
      <CommentDialog
        title={`${label}?`}
        description={effect}
        label="Comment"
        reader={reader}
        required={action === 'deny' ? 'Say what should change' : undefined}
        confirmLabel={label}
        isDestructive={action !== 'approve'}
        onConfirm={(comment) => confirm(action, comment)}
        onClose={() => choose(undefined)}
      />
    );
  }

  return (
    <div className="flex flex-wrap gap-2">
      {allowedActions.toReversed().map((action) => (
        <Button
          key={action}
          size="sm"
          variant={action === 'approve' ? 'primary' : 'secondary'}
          onPress={() => choose(action)}
        >
          {wordingOf(action, approval)[0]}
        </Button>
      ))}
      {chosen && dialogFor(chosen)}
    </div>
  );
}
