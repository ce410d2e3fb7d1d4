import type { Asset } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Artwork } from '../../ui/artwork';
import { TypePlaceholder } from '../../ui/asset-artwork';
import { ClipPlayer } from './clip-player';

/** The whole picture, uncropped, on its mount, or the player of its clips. */
export function AssetStage({ asset }: { asset: Asset }): ReactElement {
  const { type, title, previews, media } = asset;
  const [clip, ...moreClips] = media.filter((file) => file.clipUrl);
  const note = previews.isBeingMarked
    ? 'The watermark is being drawn.'
    : media.find((file) => file.previewNote)?.previewNote;
  const picture = previews.lg ? (
    <Artwork
      src={previews.xxl ?? previews.lg}
      alt={`Preview of ${title}`}
      fit={clip && !media.some((file) => file.type === 'Preview') ? 'cover' : 'contain'}
      className={clip ? 'aspect-video rounded-control' : frameFor(asset)}
    />
  ) : (
    <TypePlaceholder type={type} className="aspect-video rounded-control" />
  );
  return (
    <div className="crop-marks rounded-card bg-sunken p-5 sm:p-8">
      {clip ? (
        <ClipPlayer asset={asset} clips={[clip, ...moreClips]}>
          {picture}
        </ClipPlayer>
      ) : (
        picture
      )}
      {!previews.lg && note && <p className="mt-3 text-center text-xs text-muted">{note}</p>}
    </div>
  );
}

/** The nearest of three shapes, known before the picture loads. */
function frameFor({ media }: Asset): string {
  const { width, height } = media.find((file) => file.type === 'Preview') ?? media[0] ?? {};
  if (!width || !height || width / height > 1.55) return 'aspect-video';
  return width > height ? 'aspect-4/3' : 'aspect-square';
}
