import type { Community, CommunityKind } from '@licet/sdk';
import { useGetCommunity, useLicet } from '@licet/sdk/react';
import { Check, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { useToggle } from './use-toggle';

export function FollowButton({ community, size }: { community: Community; size?: 'sm' }): ReactElement | null {
  const { communities } = useLicet();
  const { kind, id, name, following, allowedActions } = community;
  const { isOn, toggle } = useToggle(
    following,
    (follows) => (follows ? communities.follow(kind, id) : communities.unfollow(kind, id)),
    'Whom you follow was not changed.',
  );
  if (!following && !allowedActions.includes('follow')) return null;
  const label = isOn ? 'Following' : 'Follow';

  return (
    <Button size={size} icon={isOn ? Check : Plus} aria-label={`${label} ${name}`} onPress={toggle}>
      {label}
    </Button>
  );
}

/** For a page that knows only the id. What has no asset in the marketplace cannot be followed, and gets no button. */
export function FollowById({ kind, id }: { kind: CommunityKind; id: string }): ReactElement | undefined {
  const { data } = useGetCommunity(kind, id);
  return data && <FollowButton community={data} />;
}

/** Names the owner too, for a list that is narrowed to their work. */
export function FollowOwner({ id }: { id: string }): ReactElement | undefined {
  const { data } = useGetCommunity('owner', encodeURIComponent(id));
  return (
    data && (
      <div className="flex min-w-0 items-center gap-3">
        <span className="truncate font-medium">{data.name}</span>
        <FollowButton key={id} community={data} size="sm" />
      </div>
    )
  );
}
