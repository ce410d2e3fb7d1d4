import { authorize } from '../../access/rules';
import { toJson } from '../../platform/database/json';
import type { LicenseRow, ProjectRow } from '../../platform/database/tables/licenses';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { found, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { lockProject } from '../projects/load';
import type { Deal } from './deal';
import { recordExpiry } from './end-license';
import { EVALUATION_MS, isLive } from './lifecycle';
import { presentLicense } from './present';
import { saveLicense } from './save';

export const createLicense: Handler<'createLicense'> = (request) =>
  transact(request, async (change) => {
    // The project's lock makes a double click take turns, so the second finds the first's license.
    const project = await lockProject(change, change.query.project);
    return presentLicense(change, await startLicense(change, project, change.query.licensor));
  });

/** The project must be locked, or new. */
export async function startLicense(change: Change<Context>, project: ProjectRow, licensorId: string): Promise<Deal> {
  const { db, actor, now } = change;
  // Held, so that the licensor cannot close their account under the new license.
  const licensor = found(
    await db('accounts').where({ id: licensorId, disabled_at: null }).forShare().first(),
    'licensor',
  );
  const license = newLicense(project, licensor.id, now);
  authorize(actor, 'license.request', license);
  authorize(actor, 'asset.license', { owner_id: licensor.id });

  await makeWayFor(change, license, licensor.display_name);
  await db('licenses').insert(license);
  return saveLicense(change, license, { type: 'license.created' });
}

/** A project has one live license with each licensor. */
export async function makeWayFor(
  change: Change<unknown>,
  { live_key }: LicenseRow,
  licensorName: string,
): Promise<void> {
  const earlier = await change.db('licenses').where({ live_key }).forUpdate().first();
  if (earlier && isLive(earlier, change.now)) {
    throw new Problem('already-exists', `This project already has a live license with ${licensorName}.`);
  }
  if (earlier) await recordExpiry(change, earlier);
}

export function newLicense(project: ProjectRow, licensorId: string, now: number): LicenseRow {
  return {
    id: newId(),
    project_id: project.id,
    licensor_id: licensorId,
    licensee_id: project.owner_id,
    use_case: project.use_case,
    acted_by: toJson({}),
    live_key: `${project.id}:${licensorId}`,
    status: 'Tentative',
    phase: 'Prototype',
    review_state: 'Open',
    submitted_at: null,
    revision: 0,
    terms_accepted_at: null,
    negotiated: toJson({}),
    last_agreed_terms: null,
    base_share_bp: null,
    contract_id: null,
    term_starts_at: null,
    expires_at: now + EVALUATION_MS,
    renews_until: null,
    renewed_at: null,
    stated_through: null,
    warned_at: null,
    predecessor_id: null,
    successor_id: null,
    ended_at: null,
    end_reason: null,
    created_at: now,
    updated_at: now,
  };
}
