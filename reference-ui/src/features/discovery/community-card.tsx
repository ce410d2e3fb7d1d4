import type { Community } from '@licet/sdk';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { formatCount, formatNumber } from '../../lib/numbers';
import { AssetArtwork } from '../../ui/asset-artwork';
import { Avatar } from '../../ui/avatar';
import { CardLink } from '../../ui/card-link';
import { FollowButton } from './follow-button';

export function CommunityCard({ community }: { community: Community }): ReactElement {
  const { kind, id, name, owner, assetCount, assetCountCapped, followerCount, newest } = community;
  return (
    <article aria-label={name} className="relative">
      <div className="grid aspect-3/2 grid-cols-3 grid-rows-2 gap-1 overflow-hidden rounded-card">
        {[0, 1, 2].map((place) => {
          const asset = newest[place];
          const className = clsx('size-full min-h-0', place === 0 && 'col-span-2 row-span-2');
          return asset ? (
            <AssetArtwork key={place} type={asset.type} previews={asset.previews} className={className} />
          ) : (
            <div key={place} className={clsx('bg-sunken', className)} />
          );
        })}
      </div>
      <div className="mt-3 flex items-center gap-3">
        <Avatar name={owner.displayName} logoUrl={owner.logoUrl} />
        <div className="min-w-0">
          <h3 className="truncate font-display text-base font-semibold">
            <CardLink to={kind === 'owner' ? `/assets/list?owner=${id}` : `/properties/${id}`}>{name}</CardLink>
          </h3>
          {kind === 'property' && <p className="truncate">by {owner.displayName}</p>}
          <p className="truncate text-muted">
            {assetCountCapped ? `${formatNumber(assetCount)}+ assets` : formatCount(assetCount, 'asset')} ·{' '}
            {formatCount(followerCount, 'follower')}
          </p>
        </div>
      </div>
      <div className="absolute top-3 left-3">
        <FollowButton community={community} size="sm" />
      </div>
    </article>
  );
}
