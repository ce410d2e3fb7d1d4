import type { AccountActor } from '../../access/actor';
import { authorize } from '../../access/rules';
import type { Queryable } from '../../platform/database/connection';
import { insertMany } from '../../platform/database/dialect';
import type { LicenseLocationRow } from '../../platform/database/tables/locations';
import type { Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { invalidField, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import type { Deal } from '../licenses/deal';
import { lockDeal } from '../licenses/load';
import { noteOnLicense, readComment } from '../licenses/save';
import { assertPossible } from '../licenses/steps';
import { isSameLocation, readLocation } from './address';
import { presentLocation } from './present';

const MAX_STANDING = 100;
const MAX_EVER = 1000;
const STANDING = ['Proposed', 'Accepted'];

export const declareLocation: Handler<'declareLocation'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const deal = await lockDeal(change, path.id);
    authorize(actor, 'license.request', deal.license);
    assertPossible('declareLocation', deal, now);
    const reading = readLocation(body.url);
    if ('problem' in reading) throw invalidField('/url', reading.problem);
    const refusal = await refusalOfLocation(db, deal.license.id, reading.url);
    if (refusal) throw refusal;

    const location = await proposeLocation(change, deal, reading.url, readComment(body.note));
    return presentLocation(change, deal.license, location);
  });

/** Why the license cannot take the location, if it cannot. */
export async function refusalOfLocation(db: Queryable, licenseId: string, url: string): Promise<Problem | undefined> {
  const all = await db('license_locations').where({ license_id: licenseId }).select('url', 'status');
  const standing = all.filter(({ status }) => STANDING.includes(status));
  const same = standing.find((location) => isSameLocation(location.url, url));
  if (same) return new Problem('already-exists', `${same.url} is already ${same.status} as a location.`);
  if (standing.length >= MAX_STANDING)
    return new Problem('limit-reached', `A license can have up to ${MAX_STANDING} locations. Withdraw one first.`);
  if (all.length >= MAX_EVER)
    return new Problem('limit-reached', `Up to ${MAX_EVER} locations can ever be declared on one license.`);
  return undefined;
}

/** For a locked license, in the name of its licensee. */
export async function proposeLocation(
  change: Change<{ actor: AccountActor }>,
  deal: Deal,
  url: string,
  note: string | undefined,
): Promise<LicenseLocationRow> {
  const location: LicenseLocationRow = {
    id: newId(),
    license_id: deal.license.id,
    url,
    status: 'Proposed',
    note: note ?? '',
    created_by: change.actor.userId,
    created_at: change.now,
    accepted_at: null,
    ended_at: null,
    ended_by: null,
    comment: null,
  };
  await change.db('license_locations').insert(location);
  await noteOnLicense(change, deal, { type: 'license.location_declared', url, comment: note });
  return location;
}

/** A successor continues the deal, so what was published under it does not turn unauthorized. */
export async function inheritLocations(db: Queryable, expiredId: string, successorId: string): Promise<void> {
  const standing = await db('license_locations').where({ license_id: expiredId }).whereIn('status', STANDING);
  const inherited = standing.map((location) => ({ ...location, id: newId(), license_id: successorId }));
  await insertMany(db, 'license_locations', inherited);
}
