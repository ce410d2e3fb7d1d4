import type { Asset } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { clsx } from 'clsx';
import { Heart } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatCount, formatNumber } from '../../lib/numbers';
import { Button } from '../../ui/button';
import { useToggle } from './use-toggle';

export function LikeButton({ asset, size }: { asset: Asset; size?: 'sm' }): ReactElement | null {
  const { assets } = useLicet();
  const { isOn, toggle } = useToggle(
    asset.liked,
    (likes) => (likes ? assets.like(asset.id) : assets.unlike(asset.id)),
    'Your like was not changed.',
  );
  if (!asset.liked && !asset.allowedActions.includes('like')) return null;
  const likes = asset.likes - Number(asset.liked) + Number(isOn);

  return (
    <Button
      size={size}
      aria-label={`Like ${asset.title}, ${formatCount(likes, 'like')}`}
      aria-pressed={isOn}
      onPress={toggle}
      className={clsx('tabular-nums', size && 'gap-1.5! border-0! px-2! min-w-8')}
    >
      <Heart className={clsx(isOn && 'fill-accent text-accent')} />
      {likes > 0 && formatNumber(likes)}
    </Button>
  );
}
