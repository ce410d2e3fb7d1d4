import { LicetError, type Asset, type LicensedAsset, type Licet, type TermsOfService } from '@licet/sdk';
import { hasAccepted } from '../../lib/accepted-terms';
import { isLive } from '../../lib/live-license';

/** Reads where the project stands and takes only the steps that remain, so it is safe to call again after a failure. */
export async function attachAsset(
  licet: Licet,
  projectId: string,
  asset: Asset,
  terms: TermsOfService,
): Promise<LicensedAsset | undefined> {
  const { licenses } = await licet.projects.get(projectId);
  let license =
    licenses.find((held) => isLive(held) && held.licensor.id === asset.owner.id) ??
    (await licet.licenses.create({ project: projectId, licensor: asset.owner.id }));

  const { revision } = terms.revisions.current;
  if (!hasAccepted(license, terms.id, revision)) {
    await licet.licenses.acceptTerms(license.id, terms.id, { revision }).catch((error: unknown) => {
      if (!(error instanceof LicetError && error.code === 'already-exists')) throw error;
    });
  }
  if (!license.assetIds.includes(asset.id)) license = await licet.licenses.addAsset(license.id, asset.id);
  return license.assets.find(({ assetId }) => assetId === asset.id);
}
