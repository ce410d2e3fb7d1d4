import type { Asset } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Section } from '../../ui/card';
import { FileRow, FileRows } from '../../ui/file-row';
import { MediaDownload, MediaFacts } from '../../ui/media-file';
import { ArchiveEntries } from './archive-entries';

const NEEDS_LICENSE = 'Downloads here need an Active license. Evaluation copies are on your project’s page.';
const SUSPENDED = 'The operator has suspended this asset.';

export function AssetMedia({ asset }: { asset: Asset }): ReactElement {
  const canDownload = asset.allowedActions.includes('download');
  const firstArchive = asset.media.find((media) => media.entryCount !== undefined);
  return (
    <Section title="Media Files">
      {asset.media.length === 0 && <p className="text-muted">No media available</p>}
      <FileRows label="Media files">
        {asset.media.map((media) => (
          <FileRow
            key={media.id}
            name={media.filename}
            below={
              media.entryCount !== undefined && (
                <ArchiveEntries assetId={asset.id} media={media} isOpenAtFirst={media === firstArchive} />
              )
            }
            actions={
              <MediaDownload
                assetId={asset.id}
                media={media}
                unavailable={!canDownload && media.status === 'Saved' && (asset.suspension ? SUSPENDED : NEEDS_LICENSE)}
              />
            }
          >
            <MediaFacts media={media} />
          </FileRow>
        ))}
      </FileRows>
    </Section>
  );
}
