import type { Actor } from '../../access/actor';
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson, toJson } from '../../platform/database/json';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { LicenseEventDetails, LicenseSnapshot } from '../../platform/events/catalogue';
import { recordEvent } from '../../platform/events/log';
import type { Change } from '../../platform/transaction';
import { loadAccounts } from '../accounts/present';
import { approvedAssets, type Deal, scheduleOf } from './deal';
import { afterSubmission, isLive } from './lifecycle';
import { loadDeal } from './load';

export interface LicenseChange extends LicenseEventDetails {
  type: Schema<'LicenseEventType'>;
  /** The phase for which this change is a new submission. */
  submits?: Schema<'Phase'>;
}

export function nextRevision(license: LicenseRow): number {
  return license.revision + 1;
}

/** The one way a locked license changes: its review state follows what is on file, its revision rises, its event is logged. */
export async function saveLicense(
  change: Change<{ actor?: Actor }>,
  changed: LicenseRow,
  { type, submits, ...details }: LicenseChange,
): Promise<Deal> {
  const { db, now } = change;
  const loaded = await loadDeal(db, changed);
  const settled = isLive(changed, now) ? afterSubmission(loaded, submits, now) : changed;
  const acted_by = withActor(changed, change.actor);
  const { id, ...values } = { ...settled, acted_by, revision: nextRevision(changed), updated_at: now };
  await db('licenses').where({ id }).update(values);

  const deal = { ...loaded, license: { id, ...values } };
  const submitted =
    settled.review_state === 'Submitted' && (changed.review_state !== 'Submitted' || submits === changed.phase);
  await recordEvent(change, {
    type,
    subjectId: id,
    audience: [changed.licensor_id, changed.licensee_id],
    data: { ...details, submitted, license: await snapshotOf(db, deal) },
  });
  return deal;
}

function withActor({ acted_by }: LicenseRow, actor: Actor | undefined): LicenseRow['acted_by'] {
  if (actor?.kind !== 'account') return acted_by;
  const people = fromJson(acted_by);
  return toJson({ ...people, [actor.accountId]: unique([...(people[actor.accountId] ?? []), actor.userId]) });
}

async function snapshotOf(db: Queryable, deal: Deal): Promise<LicenseSnapshot> {
  const { license, project } = deal;
  const account = await loadAccounts(db, [license.licensor_id, license.licensee_id]);
  const contract = deal.contracts.find(({ id }) => id === license.contract_id);
  return {
    id: license.id,
    revision: license.revision,
    status: license.status,
    phase: license.phase,
    project: { id: project.id, name: project.name, useCase: project.use_case },
    // A record outlives a logo's link.
    licensor: { ...account(license.licensor_id), logoUrl: undefined },
    licensee: { ...account(license.licensee_id), logoUrl: undefined },
    terms: scheduleOf(deal),
    assets: approvedAssets(deal).map((asset) => {
      const { type, title, terms, media } = fromJson(asset.frozen);
      const files = media.map(({ filename, byteSize, sha256 }) => ({ filename, byteSize, sha256 }));
      return { id: asset.asset_id, version: asset.asset_version, type, title, terms, files };
    }),
    contract: contract ? { id: contract.id, sha256: contract.sha256 } : null,
    termStartsAt: optionalIso(license.term_starts_at) ?? null,
    expiresAt: iso(license.expires_at),
    endedAt: optionalIso(license.ended_at) ?? null,
  };
}
