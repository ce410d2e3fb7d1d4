import type { Member, OrganizationRole } from '@licet/sdk';
import { useUpdateMember } from '@licet/sdk/react';
import { UserMinus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useCurrentUser, useSession } from '../../lib/session';
import { Avatar } from '../../ui/avatar';
import { Badge } from '../../ui/badge';
import { IconButton } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Select } from '../../ui/select';
import { reportFailure, toast } from '../../ui/toast';
import { roleLabel, roleOptions } from './roles';

interface MemberRowProps {
  organizationId: string;
  member: Member;
  onRemove: (member: Member) => void;
}

export function MemberRow({ organizationId, member, onRemove }: MemberRowProps): ReactElement {
  const { user, email, allowedActions } = member;
  const isSelf = useCurrentUser().uid === user.id;
  const { reloadUser } = useSession();
  const update = useUpdateMember();
  const [lowerRole, setLowerRole] = useState<OrganizationRole>();

  async function changeRole(role: OrganizationRole): Promise<void> {
    await update.mutateAsync({ id: organizationId, userId: user.id, data: { role } });
    if (isSelf) await reloadUser();
    toast.success(`${user.displayName} now has the role of ${role}`);
  }

  function choose(role: OrganizationRole): void {
    if (role === member.role) return;
    if (isSelf) setLowerRole(role);
    else changeRole(role).catch(reportFailure('The role was not changed'));
  }

  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 py-3 first:pt-0 last:pb-0">
      <Avatar name={user.displayName} />
      <div className="min-w-0 flex-1 basis-36 wrap-anywhere">
        <p className="font-medium">
          {user.displayName} {isSelf && <span className="font-normal text-muted">(you)</span>}
        </p>
        <p className="text-xs text-muted">{email ?? (user.username && `@${user.username}`)}</p>
      </div>
      {allowedActions.includes('changeRole') ? (
        <div className="grid grid-cols-[9rem_2rem] items-center gap-2 max-sm:ml-12">
          <Select
            label={`Role of ${user.displayName}`}
            hideLabel
            options={roleOptions}
            value={update.isPending ? update.variables.data.role : member.role}
            onChange={choose}
          />
          {allowedActions.includes('remove') && (
            <IconButton
              icon={UserMinus}
              size="sm"
              label={`Remove ${user.displayName}`}
              onPress={() => onRemove(member)}
            />
          )}
        </div>
      ) : (
        <div className="max-sm:ml-12">
          <Badge>{isSelf && member.role === 'admin' ? 'Only admin' : roleLabel(member.role)}</Badge>
        </div>
      )}
      {lowerRole && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setLowerRole(undefined)}
          title={`Step down to ${lowerRole}?`}
          description="Only another admin can make you an admin again. The invites that you sent are withdrawn."
          confirmLabel="Step down"
          isDestructive
          onConfirm={() => changeRole(lowerRole)}
        />
      )}
    </li>
  );
}
