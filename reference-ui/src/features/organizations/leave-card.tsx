import type { Organization } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../lib/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { toast } from '../../ui/toast';

export function LeaveCard({ organization }: { organization: Organization }): ReactElement {
  const { id, displayName, allowedActions } = organization;
  const licet = useLicet();
  const { reloadUser } = useSession();
  const [isAsking, setAsking] = useState(false);

  // Not a mutation, which would refresh the queries of an organization that is no longer ours to see.
  async function leave(): Promise<void> {
    await licet.organizations.leave(id);
    await reloadUser();
    toast.success(`You have left ${displayName}`);
  }

  return (
    <Card title="Leave" description="You keep your personal account. What you made here stays with the organization.">
      <Button
        unavailable={!allowedActions.includes('leave') && 'You are its only admin. Make another member an admin first.'}
        onPress={() => setAsking(true)}
      >
        Leave organization
      </Button>
      <ConfirmDialog
        isOpen={isAsking}
        onOpenChange={setAsking}
        title={`Leave ${displayName}?`}
        description="You lose access at once, and need a new invite to come back."
        confirmLabel="Leave"
        isDestructive
        onConfirm={leave}
      />
    </Card>
  );
}
