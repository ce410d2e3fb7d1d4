import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { Context, Handler } from '../../platform/handler';
import { present } from '../../platform/collections';
import { Problem } from '../../platform/problems';
import { trimmedText, truncate } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { lockAsset } from '../assets/load';
import { acceptTerms } from '../licenses/accept-terms';
import { addAsset } from '../licenses/add-asset';
import { startLicense } from '../licenses/create-license';
import type { Deal } from '../licenses/deal';
import { loadDeals } from '../licenses/load';
import { startProject } from '../projects/edit-project';
import { DEFAULT_TERMS_ID } from '../terms/terms-of-service';
import { listUseCases, matchUseCase } from '../terms/use-cases';
import { openRequestsFor } from './load';
import { presentRequest } from './present';

const MAX_NAME_LENGTH = 50;

type Draft = Required<Schema<'NewProject'>>;

export const createLicenseRequest: Handler<'createLicenseRequest'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, body } = change;
    // The asset's lock makes a double click take turns, so the second finds the first's license.
    const asset = await lockAsset(change, present(body.assets[0], 'asset').id);
    authorize(actor, 'asset.license', asset);
    authorize(actor, 'license.editProject', { licensor_id: asset.owner_id, licensee_id: actor.accountId });
    const useCase = matchUseCase(await listUseCases(db), body.useCase, '/useCase');
    const draft: Draft = {
      useCase,
      description: trimmedText(body.description, '/description', 3),
      name: trimmedText(body.name ?? defaultName(asset.title, useCase), '/name', 3),
    };
    if (!body.licenseeAgreedToTac) {
      throw new Problem(
        'terms-not-accepted',
        `To request "${asset.title}", accept its terms: licenseeAgreedToTac must be true.`,
      );
    }

    const repeated = await findRepeated(change, asset, draft);
    if (repeated) return presentRequest(change, repeated);

    const termsId = asset.terms_id ?? DEFAULT_TERMS_ID;
    assertAsSeen(asset, termsId, body);
    const started = await startLicense(change, await startProject(change, draft), asset.owner_id);
    const accepted = await acceptTerms(change, started, termsId, body.termsOfService?.revision);
    return presentRequest(change, await addAsset(change, accepted, asset.id));
  });

function defaultName(title: string, useCase: string): string {
  const full = `${title} for ${useCase}`;
  return [...full].length <= MAX_NAME_LENGTH ? full : truncate(title, MAX_NAME_LENGTH);
}

async function findRepeated(change: Change<Context>, asset: AssetRow, draft: Draft): Promise<Deal | undefined> {
  const open = await openRequestsFor(change, asset.id)
    .join('projects', 'projects.id', 'licenses.project_id')
    .where({ 'licenses.use_case': draft.useCase, 'projects.description': draft.description })
    .select<LicenseRow[]>('licenses.*');
  // MySQL compares text without regard to case and accents, and SQLite exactly.
  return (await loadDeals(change.db, open)).find(
    ({ project }) => project.name === draft.name && project.description === draft.description,
  );
}

function assertAsSeen(asset: AssetRow, termsId: string, { assets, termsOfService }: Schema<'NewLicenseRequest'>): void {
  const version = assets[0]?.version ?? asset.version;
  if (version !== asset.version) {
    throw new Problem(
      'stale-revision',
      `"${asset.title}" is at version ${asset.version}, not ${version}. Look at it again before you accept.`,
    );
  }
  if ((termsOfService?.id ?? termsId) !== termsId) {
    throw new Problem('stale-revision', `"${asset.title}" has other terms by now. Read them before you accept.`);
  }
}
