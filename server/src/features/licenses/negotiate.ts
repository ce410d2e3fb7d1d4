import { isDeepStrictEqual } from 'node:util';
import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { DAY, iso } from '../../platform/clock';
import { fromJson, toJson } from '../../platform/database/json';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { Context, Handler } from '../../platform/handler';
import { type Change, transact } from '../../platform/transaction';
import type { Deal } from './deal';
import { withTimeToRespond } from './lifecycle';
import { lockDeal } from './load';
import { presentLicense } from './present';
import { changeNegotiated } from './read-schedule';
import { readComment, saveLicense } from './save';
import { scheduleOf } from './schedule';
import { assertPossible, assertSeen } from './steps';

export const changeLicenseSchedule: Handler<'changeLicenseSchedule'> = (request) =>
  transact(request, async (change) => {
    const deal = await lockDeal(change, change.path.id);
    return presentLicense(change, await changeSchedule(change, deal, change.body));
  });

export async function changeSchedule(
  change: Change<Context>,
  deal: Deal,
  typed: Schema<'ScheduleChanges'>,
): Promise<Deal> {
  const { actor, now } = change;
  const { license } = deal;
  authorize(actor, 'license.negotiate', license);
  assertPossible('changeSchedule', deal, now);
  assertSeen(deal, typed.revision);
  const current = fromJson(license.negotiated);
  const negotiated = changeNegotiated(current, typed, now);
  if (isDeepStrictEqual(negotiated, current)) return deal;

  const previousTerms = scheduleOf(deal);
  const isLicensee = actor.accountId === license.licensee_id;
  const changed: LicenseRow = {
    ...(isLicensee ? license : withTimeToRespond(license, now)),
    negotiated: toJson(negotiated),
  };
  if (!isLicensee) changed.last_agreed_terms ??= toJson(previousTerms);
  // A counter-offer accepts the rest only if the licensee has seen the rest.
  else if (typed.revision !== undefined) changed.last_agreed_terms = null;

  return saveLicense(change, changed, {
    type: 'license.schedule_changed',
    previousTerms,
    terms: scheduleOf({ ...deal, license: changed }),
    comment: readComment(typed.comment),
    submits: isLicensee ? 'Contract' : undefined,
  });
}

export const acceptLicenseSchedule: Handler<'acceptLicenseSchedule'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const deal = await lockDeal(change, path.id);
    authorize(actor, 'license.request', deal.license);
    assertPossible('acceptSchedule', deal, now);
    assertSeen(deal, body.revision);

    const [newest] = deal.contracts;
    const contract = newest?.accepted_at === null ? newest : undefined;
    if (contract) await db('license_contracts').where({ id: contract.id }).update({ accepted_at: now });
    const accepted = await saveLicense(
      change,
      { ...deal.license, last_agreed_terms: null },
      {
        type: 'license.schedule_accepted',
        terms: scheduleOf(deal),
        contractName: contract?.name,
        comment: readComment(body.comment),
        submits: 'Contract',
      },
    );
    return presentLicense(change, accepted);
  });

export const extendLicense: Handler<'extendLicense'> = (request) =>
  transact(request, async (change) => {
    const { actor, path, body, now } = change;
    const deal = await lockDeal(change, path.id);
    authorize(actor, 'license.decide', deal.license);
    assertPossible('extend', deal, now);
    assertSeen(deal, body.revision);

    // The date can lie in the past while a submission waits for its review.
    const expires_at = Math.max(deal.license.expires_at, now) + body.days * DAY;
    const event = { type: 'license.extended', expiresAt: iso(expires_at), comment: readComment(body.comment) } as const;
    return presentLicense(change, await saveLicense(change, { ...deal.license, expires_at }, event));
  });
