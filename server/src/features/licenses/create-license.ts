import { authorize } from '../../access/rules';
import { toJson } from '../../platform/database/json';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { found, Problem } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { lockProject } from '../projects/load';
import { recordExpiry } from './end-license';
import { EVALUATION_MS, isLive } from './lifecycle';
import { presentLicense } from './present';
import { saveLicense } from './save';

export const createLicense: Handler<'createLicense'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, query, now } = change;
    // The project's lock makes a double click take turns, so the second finds the first's license.
    const project = await lockProject(change, query.project);
    // Held, so that the licensor cannot close their account under the new license.
    const licensor = found(
      await db('accounts').where({ id: query.licensor, disabled_at: null }).forShare().first(),
      'licensor',
    );
    const parties = { licensor_id: licensor.id, licensee_id: project.owner_id };
    authorize(actor, 'license.request', parties);
    authorize(actor, 'asset.license', { owner_id: licensor.id });

    const live_key = `${project.id}:${licensor.id}`;
    const earlier = await db('licenses').where({ live_key }).forUpdate().first();
    if (earlier && isLive(earlier, now)) {
      throw new Problem('already-exists', `This project already has a live license with ${licensor.display_name}.`);
    }
    if (earlier) await recordExpiry(change, earlier);

    const license: LicenseRow = {
      id: newId(),
      project_id: project.id,
      ...parties,
      acted_by: toJson({}),
      live_key,
      status: 'Tentative',
      phase: 'Prototype',
      review_state: 'Open',
      submitted_at: null,
      revision: 0,
      terms_accepted_at: null,
      schedule: null,
      contract_id: null,
      term_starts_at: null,
      expires_at: now + EVALUATION_MS,
      ended_at: null,
      end_reason: null,
      created_at: now,
      updated_at: now,
    };
    await db('licenses').insert(license);
    return presentLicense(change, await saveLicense(change, license, { type: 'license.created' }));
  });
