import type { AccountActor } from '../../access/actor';
import { may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { LicenseLocationRow } from '../../platform/database/tables/locations';
import type { Context } from '../../platform/handler';
import { isLive } from '../licenses/lifecycle';

export function presentLocation(
  { actor, clock }: Context,
  license: LicenseRow,
  location: LicenseLocationRow,
): Schema<'LicenseLocation'> {
  return {
    id: location.id,
    licenseId: location.license_id,
    url: location.url,
    status: location.status,
    note: location.note,
    comment: location.comment ?? undefined,
    createdAt: iso(location.created_at),
    acceptedAt: optionalIso(location.accepted_at),
    endedAt: optionalIso(location.ended_at),
    endedBy: location.ended_by ?? undefined,
    allowedActions: isLive(license, clock.now()) ? answersTo(actor, license, location) : [],
  };
}

/** What the actor can do to a location of a live license. */
export function answersTo(
  actor: AccountActor,
  license: LicenseRow,
  { status }: LicenseLocationRow,
): Schema<'LocationAction'>[] {
  if (!may(actor, 'license.negotiate', license)) return [];
  if (status === 'Proposed') return may(actor, 'license.decide', license) ? ['accept', 'decline'] : ['withdraw'];
  return status === 'Accepted' ? ['withdraw'] : [];
}
