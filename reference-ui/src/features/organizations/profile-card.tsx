import type { Organization } from '@licet/sdk';
import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Avatar } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Dialog } from '../../ui/dialog';
import { ProfileForm } from './profile-form';
import { roleLabel } from './roles';
import { SwitchButton } from './switch-button';

interface ProfileCardProps {
  organization: Organization;
  isActingAsIt: boolean;
}

export function ProfileCard({ organization, isActingAsIt }: ProfileCardProps): ReactElement {
  const { id, displayName, username, logoUrl, role, allowedActions } = organization;
  const [isEditing, setEditing] = useState(false);

  return (
    <Card>
      <div className="flex flex-wrap items-center gap-4">
        <Avatar name={displayName} logoUrl={logoUrl} size="lg" />
        <div className="min-w-0 flex-1 basis-40 wrap-anywhere">
          <h2 className="text-xl">{displayName}</h2>
          <p className="text-muted">
            {username && `@${username} · `}Your role: {roleLabel(role)}
          </p>
        </div>
        {!isActingAsIt && <SwitchButton accountId={id}>Switch to the organization</SwitchButton>}
        {isActingAsIt && allowedActions.includes('edit') && (
          <Button icon={Pencil} onPress={() => setEditing(true)}>
            Edit profile
          </Button>
        )}
      </div>
      {!isActingAsIt && (
        <p className="mt-4 border-t pt-4 text-muted">
          You are using your personal account, which the organization cannot see. Switch to see its members.
        </p>
      )}
      <Dialog title="Edit profile" isOpen={isEditing} onOpenChange={setEditing}>
        <ProfileForm organization={organization} onDone={() => setEditing(false)} />
      </Dialog>
    </Card>
  );
}
