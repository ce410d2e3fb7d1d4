import type { MemberRemoval } from '@licet/sdk';
import { useGetOrganization } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { LeftBehindKeys } from '../../features/api-keys/left-behind-keys';
import { CreateOrganizationCard } from '../../features/organizations/create-organization-card';
import { InvitesCard } from '../../features/organizations/invites-card';
import { LeaveCard } from '../../features/organizations/leave-card';
import { MembersCard } from '../../features/organizations/members-card';
import { MoveAssetsCard } from '../../features/organizations/move-assets-card';
import { ProfileCard } from '../../features/organizations/profile-card';
import { LeftBehindWebhooks } from '../../features/webhooks/left-behind-webhooks';
import { useCurrentUser } from '../../lib/session';
import { QueryState } from '../../ui/states';

export default function OrganizationSettings(): ReactElement {
  const { membership } = useCurrentUser();
  return membership ? <OwnOrganization id={membership.organization.id} /> : <CreateOrganizationCard />;
}

function OwnOrganization({ id }: { id: string }): ReactElement {
  const isActingAsIt = useCurrentUser().account.id === id;
  const query = useGetOrganization(id);
  const [{ apiKeys, webhooks }, setLeftBehind] = useState<MemberRemoval>({ apiKeys: [], webhooks: [] });

  return (
    <QueryState query={query} errorTitle="Error loading the organization">
      {(organization) => (
        <>
          <ProfileCard organization={organization} isActingAsIt={isActingAsIt} />
          {isActingAsIt && <MembersCard organization={organization} onRemoved={setLeftBehind} />}
          {isActingAsIt && organization.allowedActions.includes('manageMembers') && (
            <InvitesCard organization={organization} />
          )}
          {organization.allowedActions.includes('moveAssets') && (
            <MoveAssetsCard organization={organization} isActingAsIt={isActingAsIt} />
          )}
          <LeaveCard organization={organization} />
          {apiKeys.length > 0 && (
            <LeftBehindKeys apiKeys={apiKeys} onClose={() => setLeftBehind({ apiKeys: [], webhooks })} />
          )}
          {apiKeys.length === 0 && webhooks.length > 0 && (
            <LeftBehindWebhooks webhooks={webhooks} onClose={() => setLeftBehind({ apiKeys, webhooks: [] })} />
          )}
        </>
      )}
    </QueryState>
  );
}
