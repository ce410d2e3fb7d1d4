import type { Asset, AssetStatus, Visibility } from '@licet/sdk';
import { connect } from '../connect';
import { describeCoverage } from '../coverage';
import { PAGE_SIZE, take } from '../lists';
import type { GlobalOptions } from '../options';
import { details, print, printable, table } from '../output';
import { useCaseFilter } from '../use-cases';

interface ListOptions extends GlobalOptions {
  search?: string;
  status?: AssetStatus;
  visibility?: Visibility;
  externalId?: string;
  archived?: boolean;
  limit?: number;
}

export async function list(options: ListOptions): Promise<void> {
  const { search, status, visibility, externalId, archived, limit } = options;
  const licet = await connect(options);
  const results = await take(
    licet.assets.searchOwned({ search, status, visibility, externalId, archived, count: PAGE_SIZE }),
    limit,
  );
  print(options, { results }, () =>
    table(results, 'No assets.', {
      id: (asset) => asset.id,
      type: (asset) => asset.type,
      status: (asset) => asset.status,
      visibility: (asset) => asset.visibility,
      ...(results.some((asset) => asset.externalId) && { 'external id': (asset) => asset.externalId }),
      title: (asset) => asset.title,
    }),
  );
}

export async function search(
  words: string[],
  options: GlobalOptions & { useCase?: string[]; limit: number },
): Promise<void> {
  const { limit } = options;
  const licet = await connect(options);
  const useCase = await useCaseFilter(licet, options.useCase);
  const query = { search: words.join(' ') || undefined, useCase, count: Math.min(limit, PAGE_SIZE) };
  const results = await take(licet.assets.search(query), limit);
  print(options, { results }, () =>
    table(results, 'No assets.', {
      id: (asset) => asset.id,
      type: (asset) => asset.type,
      share: (asset) => `${asset.terms.revenue}%`,
      owner: (asset) => asset.owner.displayName,
      title: (asset) => asset.title,
    }),
  );
}

export async function get(id: string, options: GlobalOptions): Promise<void> {
  const asset = await (await connect(options)).assets.get(id);
  print(options, asset, () => describeAsset(asset));
}

export async function publish(id: string, options: GlobalOptions): Promise<void> {
  const licet = await connect(options);
  await licet.assets.waitUntilPublished(id);
  const asset = await licet.assets.setVisibility(id, { visibility: 'Public' });
  print(options, asset, () => printable(`"${asset.title}" is Public.`));
}

export function describeAsset(asset: Asset): string {
  const summary = details({
    Title: asset.title,
    Id: asset.id,
    'External id': asset.externalId,
    Type: asset.type,
    Owner: asset.owner.displayName,
    Status: asset.status,
    Reason: asset.rejection?.message ?? asset.waitingFor,
    Visibility: asset.visibility,
    Version: asset.version,
    Revision: asset.revision,
    Property: asset.property?.name,
    Archived: asset.archivedAt,
    Suspended: asset.suspension && (asset.suspension.reason ?? asset.suspension.suspendedAt),
    'Derived from': asset.parentAssetId,
    Description: asset.description,
    Tags: asset.labels.join(', '),
    'Use cases': asset.terms.useCases.join(', '),
    'Revenue share': `${asset.terms.revenue}%`,
    Exclusivity: asset.terms.exclusivity,
    Platforms: describeCoverage(asset.terms.platforms),
    Territories: describeCoverage(asset.terms.territories),
    Credit: asset.terms.credit,
    Evaluation: asset.terms.evaluationNeedsApproval ? "needs the owner's approval" : undefined,
    'Terms of service': asset.terms.tosId,
    'Trace ID': asset.blockchain?.summary?.token,
  });
  const files = table(asset.media, 'No files.', {
    file: (media) => media.filename,
    bytes: (media) => media.byteSize,
    scan: (media) => media.scan,
    'sha-256': (media) => media.sha256,
  });
  return `${summary}\n\n${files}`;
}
