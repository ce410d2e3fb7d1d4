import type { License, ProjectLink } from '@licet/sdk';
import { connect } from '../connect';
import type { GlobalOptions } from '../options';
import { details, print, printable, table } from '../output';
import { confirm, type ConfirmOptions } from '../prompts';

interface EndOptions extends GlobalOptions, ConfirmOptions {
  reason?: string;
}

export async function get(id: string, options: GlobalOptions): Promise<void> {
  const licet = await connect(options);
  const license = await licet.licenses.get(id);
  // A reviewer needs the submitted links, which belong to the project.
  const links = options.json ? [] : (await licet.projects.get(license.projectId)).links;
  print(options, license, () => describe(license, links));
}

export async function revoke(id: string, options: EndOptions & { asset?: string }): Promise<void> {
  const { asset, reason } = options;
  const licet = await connect(options);
  if (!options.yes) {
    const { name, licensee } = await licet.licenses.get(id);
    const what = asset ? `asset ${asset} on the license` : 'the license';
    await confirm(options, `Revoke ${what} of ${licensee.displayName} for "${name}"?`);
  }
  const license = await (asset === undefined
    ? licet.licenses.setStatus(id, { status: 'Revoked', reason })
    : licet.licenses.revokeAsset(id, asset, { reason }));
  const ended = license.status === 'Revoked' ? 'the license' : 'one asset';
  print(options, license, () => printable(`Revoked ${ended} for "${license.name}".`));
}

export async function cancel(id: string, options: EndOptions): Promise<void> {
  const { licenses } = await connect(options);
  if (!options.yes) {
    const { name, licensor } = await licenses.get(id);
    await confirm(options, `Cancel the license from ${licensor.displayName} for "${name}"?`);
  }
  const license = await licenses.setStatus(id, { status: 'Cancelled', reason: options.reason });
  print(options, license, () => printable(`Cancelled the license for "${license.name}".`));
}

function describe(license: License, links: ProjectLink[]): string {
  const summary = details({
    Project: `${license.name} (${license.projectId})`,
    Id: license.id,
    Licensor: license.licensor.displayName,
    Licensee: license.licensee.displayName,
    Status: license.status,
    Reason: license.endReason,
    Phase: `${license.phase} (${license.reviewState})`,
    Revision: license.revision,
    'Use case': license.useCase,
    Terms: `${license.terms.revenue}%, ${license.terms.exclusivity}, ${license.terms.termOfContractInMonths} months`,
    Expires: license.expiresAt,
    'Trace ID': license.blockchain?.summary?.token,
  });
  const assets = table(license.assets, 'No assets.', {
    asset: (asset) => asset.assetId,
    status: (asset) => asset.status,
    entitlement: (asset) => asset.entitlement.level,
    title: (asset) => asset.title,
  });
  const submissions = table(
    [
      ...links.map(({ type, createdAt, url }) => ({ kind: `${type} link`, createdAt, what: url })),
      ...license.contracts.map(({ createdAt, name }) => ({ kind: 'Contract', createdAt, what: name })),
    ],
    'Nothing is submitted.',
    { submission: (row) => row.kind, time: (row) => row.createdAt, 'link or name': (row) => row.what },
  );
  const reviews = table(license.reviews, 'No reviews.', {
    review: (row) => row.phase,
    time: (row) => row.createdAt,
    outcome: (row) => row.outcome,
    comment: (row) => row.comment,
  });
  return [summary, assets, submissions, reviews].join('\n\n');
}
