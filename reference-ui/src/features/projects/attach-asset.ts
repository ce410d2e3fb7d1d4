import type { Asset, LicensedAsset, Licet } from '@licet/sdk';
import { isLive } from '../../lib/live-license';

/** Reads where the project stands and takes only the steps that remain, so it is safe to call again after a failure. */
export async function attachAsset(
  licet: Licet,
  projectId: string,
  asset: Asset,
  termsId: string,
): Promise<LicensedAsset | undefined> {
  const { licenses } = await licet.projects.get(projectId);
  let license =
    licenses.find((held) => isLive(held) && held.licensor.id === asset.owner.id) ??
    (await licet.licenses.create({ project: projectId, licensor: asset.owner.id }));

  if (!license.licenseeAgreedToTac) await licet.licenses.acceptTerms(license.id, termsId);
  if (!license.assetIds.includes(asset.id)) license = await licet.licenses.addAsset(license.id, asset.id);
  return license.assets.find(({ assetId }) => assetId === asset.id);
}
