import type { AssetVersion } from '@licet/sdk';
import { useListAssetVersions } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { formatCount } from '../../lib/numbers';
import { usePager, whilePaging } from '../../lib/use-pager';
import { Badge } from '../../ui/badge';
import { Section } from '../../ui/card';
import { FileRow, FileRows } from '../../ui/file-row';
import { MediaDownload, MediaFacts } from '../../ui/media-file';
import { Pagination } from '../../ui/pagination';
import { QueryState } from '../../ui/states';

const PAGE_SIZE = 5;

export function VersionHistory({ assetId }: { assetId: string }): ReactElement {
  const pager = usePager(PAGE_SIZE);
  const versions = useListAssetVersions(assetId, pager.slice, whilePaging);
  return (
    <Section title="Version History" description="A license keeps the version that it accepted.">
      <QueryState query={versions} errorTitle="Error loading versions" compact>
        {({ results, ...list }) => (
          <>
            <ol className="flex flex-col gap-5">
              {results.map((version) => (
                <VersionEntry key={version.version} assetId={assetId} {...version} />
              ))}
            </ol>
            <Pagination label="Pages of versions" {...pager.over(list)} />
          </>
        )}
      </QueryState>
    </Section>
  );
}

function VersionEntry({
  assetId,
  version,
  current,
  publishedAt,
  media,
  licenseCount,
}: AssetVersion & { assetId: string }): ReactElement {
  return (
    <li>
      <div className="mb-2 flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <h3 className="font-sans text-sm font-semibold">Version {version}</h3>
        {current && <Badge tone="success">Current</Badge>}
        <p className="ml-auto text-muted">
          {formatDate(publishedAt)} ·{' '}
          {licenseCount > 0 ? `Held by ${formatCount(licenseCount, 'live license')}` : 'No live license'}
        </p>
      </div>
      <FileRows label={`Files of version ${version}`}>
        {media.map((file) => (
          <FileRow key={file.id} name={file.filename} actions={<MediaDownload assetId={assetId} media={file} />}>
            <MediaFacts media={file} />
          </FileRow>
        ))}
      </FileRows>
    </li>
  );
}
