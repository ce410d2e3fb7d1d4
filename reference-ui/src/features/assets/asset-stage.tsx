import type { Asset } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Artwork } from '../../ui/artwork';
import { TypePlaceholder } from '../../ui/asset-artwork';
import { Badge } from '../../ui/badge';
import { Section } from '../../ui/card';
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
    <div className="crop-marks rounded-card bg-sunken p-5 sm:p-10">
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
  return width > height ? 'aspect-4/3' : 'aspect-square sm:aspect-5/4';
}

export function AssetAbout({ asset }: { asset: Asset }): ReactElement {
  return (
    <Section title="About">
      <p className="max-w-prose text-base whitespace-pre-line">
        {asset.description || <span className="text-muted">No description available</span>}
      </p>
      {asset.labels.length > 0 ? (
        <ul aria-label="Tags" className="mt-4 flex flex-wrap gap-1.5">
          {asset.labels.map((label) => (
            <li key={label}>
              <Badge>{label}</Badge>
            </li>
          ))}
        </ul>
      ) : (
        <p className="mt-2 text-muted">No tags available</p>
      )}
      {asset.externalId && (
        <p className="mt-4 wrap-anywhere text-muted">
          External ID <span className="ml-1 font-medium text-ink">{asset.externalId}</span>
        </p>
      )}
    </Section>
  );
}
