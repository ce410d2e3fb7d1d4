import type { Member, MemberRemoval, Organization } from '@licet/sdk';
import { useListMembers, useRemoveMember } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { usePager, whilePaging } from '../../lib/use-pager';
import { Card } from '../../ui/card';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Pagination } from '../../ui/pagination';
import { QueryState } from '../../ui/states';
import { toast } from '../../ui/toast';
import { MemberRow } from './member-row';

const PAGE_SIZE = 50;

interface MembersCardProps {
  organization: Organization;
  onRemoved: (leftBehind: MemberRemoval) => void;
}

export function MembersCard({ organization: { id, displayName }, onRemoved }: MembersCardProps): ReactElement {
  const pager = usePager(PAGE_SIZE);
  const [leaving, setLeaving] = useState<Member>();
  const members = useListMembers(id, pager.slice, whilePaging);
  const remove = useRemoveMember();

  async function confirmRemoval({ user }: Member): Promise<void> {
    const wasLastOnPage = members.data?.results.length === 1;
    const leftBehind = await remove.mutateAsync({ id, userId: user.id });
    if (wasLastOnPage) pager.turnTo(1);
    toast.success(`${user.displayName} was removed`);
    onRemoved(leftBehind);
  }

  return (
    <Card title="Members" description="Each acts as the organization, within their role.">
      <QueryState query={members} errorTitle="Error loading members" compact>
        {({ results, ...list }) => (
          <>
            <ul className="divide-y">
              {results.map((member) => (
                <MemberRow key={member.user.id} organizationId={id} member={member} onRemove={setLeaving} />
              ))}
            </ul>
            <Pagination {...pager.over(list)} />
          </>
        )}
      </QueryState>
      {leaving && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setLeaving(undefined)}
          title={`Remove ${leaving.user.displayName}?`}
          description={`They lose access to ${displayName} at once, and the invites that they sent are withdrawn. Their work stays with the organization.`}
          confirmLabel="Remove"
          isDestructive
          onConfirm={() => confirmRemoval(leaving)}
        />
      )}
    </Card>
  );
}
