import { LicetError, type License, type LicensedAsset, type Licet } from '@licet/sdk';
import { connect } from '../connect';
import { requireConsent, type AssetOnTerms } from '../consent';
import { CliError } from '../exit-codes';
import type { GlobalOptions } from '../options';
import { print, printable, remark, table } from '../output';
import { confirm, type ConfirmOptions } from '../prompts';

interface LinkOptions extends GlobalOptions {
  asset?: string[];
  acceptTerms?: boolean;
  prototype?: string;
  build?: string;
  name?: string;
  comment?: string;
}

export async function link(id: string, options: LinkOptions): Promise<void> {
  if (options.asset) return linkAssets(id, [...new Set(options.asset)], options);
  const url = options.prototype ?? options.build;
  if (url === undefined) throw new CliError('Add --asset, --prototype or --build.', 'usage');
  const type = options.prototype === undefined ? 'Development' : 'Prototype';
  const { projects } = await connect(options);
  const added = await projects.addLink(id, { type, url, name: options.name, description: options.comment });
  print(options, added, () => printable(`Submitted ${added.url} to every licensor, as link ${added.id}.`));
}

async function linkAssets(id: string, assetIds: string[], options: LinkOptions): Promise<void> {
  const licet = await connect(options);
  const project = await licet.projects.get(id);
  const wanted: AssetOnTerms[] = [];
  for (const assetId of assetIds.filter((each) => !project.assets.some((held) => held.assetId === each))) {
    const asset = await licet.assets.get(assetId);
    // The server would refuse it too, but only after an empty license had been opened.
    if (!asset.terms.useCases.includes(project.useCase)) {
      const allowed = asset.terms.useCases.join(', ');
      throw new CliError(`Nothing was added, because "${asset.title}" allows ${allowed}, not ${project.useCase}.`);
    }
    wanted.push({ asset, terms: await licet.terms.getForAsset(assetId) });
  }
  if (wanted.length > 0) requireConsent(options, wanted);

  const byLicensor = new Map(project.licenses.filter(isLive).map((license) => [license.licensor.id, license]));
  for (const [done, { asset, terms }] of wanted.entries()) {
    try {
      const licensor = asset.owner.id;
      const license = byLicensor.get(licensor) ?? (await licet.licenses.create({ project: id, licensor }));
      byLicensor.set(licensor, await addAsset(licet, license, { asset, terms }));
    } catch (error) {
      if (done > 0) remark(`Added ${done} of ${wanted.length}, and stopped at ${asset.id}.`);
      throw error;
    }
  }
  const held = [...byLicensor.values()].flatMap((license) => license.assets);
  const results = assetIds.flatMap((assetId) => held.filter((asset) => asset.assetId === assetId));
  print(options, { results }, () => describe(results));
}

function isLive({ status }: License): boolean {
  return status === 'Tentative' || status === 'Active';
}

async function addAsset(licet: Licet, { id }: License, { asset, terms }: AssetOnTerms): Promise<License> {
  await licet.licenses
    .acceptTerms(id, terms.id, { revision: terms.revisions.current.revision })
    .catch((error: unknown) => {
      if (!(error instanceof LicetError && error.code === 'already-exists')) throw error;
    });
  return licet.licenses.addAsset(id, asset.id);
}

function describe(assets: LicensedAsset[]): string {
  return table(assets, 'No assets.', {
    asset: (asset) => asset.assetId,
    license: (asset) => asset.licenseId,
    status: (asset) => asset.status,
    title: (asset) => asset.title,
  });
}

export async function unlink(
  id: string,
  options: GlobalOptions & ConfirmOptions & { asset?: string; link?: string },
): Promise<void> {
  if (!options.asset && !options.link) throw new CliError('Add --asset or --link.', 'usage');
  const { projects, licenses } = await connect(options);
  const project = await projects.get(id);
  const asset = project.assets.find(({ assetId }) => assetId === options.asset);
  const submitted = project.links.find((each) => each.id === options.link);
  if (asset) {
    await confirm(options, `Take "${asset.title}" off "${project.name}", and give up the terms that you accepted?`);
    await licenses.removeAsset(asset.licenseId, asset.assetId);
  } else if (submitted) {
    await confirm(options, `Take ${submitted.url} off "${project.name}"?`);
    await projects.removeLink(id, submitted.id);
  } else {
    throw new CliError(
      `This project has no such ${options.asset ? 'asset' : 'link'}. "licet projects get ${id}" lists them.`,
    );
  }
  print(options, { id: options.asset ?? options.link, removed: true }, () => 'Removed.');
}
