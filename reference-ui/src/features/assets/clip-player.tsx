import type { Asset, Media } from '@licet/sdk';
import { useState, type ReactElement, type ReactNode } from 'react';
import { formatDuration } from '../../lib/numbers';
import { Select } from '../../ui/select';

interface ClipPlayerProps {
  asset: Asset;
  clips: [Media, ...Media[]];
  /** Shown above the controls of a clip that has only sound. */
  children: ReactNode;
}

export function ClipPlayer({ asset, clips, children }: ClipPlayerProps): ReactElement {
  const [chosenId, choose] = useState<string>();
  const clip = clips.find(({ id }) => id === chosenId) ?? clips[0];
  return (
    <div className="flex flex-col gap-4">
      {asset.type !== 'Video' && children}
      <Player key={`${clip.id} ${String(asset.watermark)}`} asset={asset} clip={clip} />
      {clips.length > 1 && (
        <Select
          label="Clip"
          options={clips.map(({ id, filename }) => ({ value: id, label: filename }))}
          value={clip.id}
          onChange={choose}
        />
      )}
    </div>
  );
}

function Player({ asset, clip }: { asset: Asset; clip: Media }): ReactElement {
  // A signed link changes every hour, which would restart a clip that is playing.
  const [src] = useState(clip.clipUrl);
  const [hasFailed, setFailed] = useState(false);
  const shared = {
    src,
    controls: true,
    preload: 'metadata',
    'aria-label': `Clip of ${clip.filename}`,
    onError: () => setFailed(true),
  };
  const length = clip.durationSeconds ? ` The file runs ${formatDuration(clip.durationSeconds)}.` : '';
  return (
    <figure className="flex flex-col gap-3">
      {asset.type === 'Video' ? (
        <video {...shared} playsInline poster={asset.previews.lg} className="aspect-video w-full rounded-control" />
      ) : (
        <audio {...shared} className="w-full" />
      )}
      <figcaption role="status" className="text-center text-xs text-muted">
        {hasFailed ? 'The clip did not load. Reload the page to try again.' : `A preview at reduced quality.${length}`}
      </figcaption>
    </figure>
  );
}
