import type { MilestoneId } from '@licet/sdk';
import { connect } from '../connect';
import { requireConsent } from '../consent';
import { CliError } from '../exit-codes';
import type { GlobalOptions } from '../options';
import { details, print, printable } from '../output';

interface RequestOptions extends GlobalOptions {
  useCase: string;
  description: string;
  name?: string;
  acceptTerms?: boolean;
}

interface SubmitOptions extends GlobalOptions {
  prototype?: string;
  build?: string;
  comment?: string;
}

export async function request(assetId: string, options: RequestOptions): Promise<void> {
  const { useCase, description, name } = options;
  const licet = await connect(options);
  const [asset, terms] = await Promise.all([licet.assets.get(assetId), licet.terms.getForAsset(assetId)]);
  requireConsent(options, [{ asset, terms }]);
  const license = await licet.requests.create({
    assets: [{ id: asset.id, version: asset.version }],
    useCase,
    description,
    name,
    licenseeAgreedToTac: true,
    termsOfService: { id: terms.id, revision: terms.revisions.current.revision },
  });
  print(options, license, () =>
    details({
      License: license.id,
      Project: `${license.name} (${license.projectId})`,
      Licensor: license.licensor.displayName,
      Status: license.displayStatus,
      Asset: asset.title,
      'Asset status': license.assets.find((held) => held.assetId === asset.id)?.status,
    }),
  );
}

export async function submit(id: string, options: SubmitOptions): Promise<void> {
  const link = options.prototype ?? options.build;
  if (link === undefined) throw new CliError('Add --prototype or --build, with its URL.', 'usage');
  const milestoneId: MilestoneId = options.prototype === undefined ? 'prod' : 'proto';
  const licet = await connect(options);
  const milestone = { submission: { link, details: options.comment } };
  const license = await licet.requests.saveMilestone(id, milestoneId, { milestone });
  print(options, license, () =>
    printable(`Submitted ${license.milestones[milestoneId]?.submission.link ?? link} for "${license.name}".`),
  );
}
