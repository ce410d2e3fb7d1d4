import { may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { present } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { AmendmentRow } from '../../platform/database/tables/licenses';
import type { Context } from '../../platform/handler';
import { loadAccounts } from '../accounts/present';
import { type Deal, partyOf } from '../licenses/deal';
import { openAmendment } from '../licenses/lifecycle';

export function statusOf(amendment: AmendmentRow, deal: Deal, now: number): Schema<'AmendmentStatus'> {
  return amendment.status === 'Proposed' && !openAmendment(deal, now) ? 'Lapsed' : amendment.status;
}

export async function presentAmendments(
  { db, actor, clock }: Context,
  deal: Deal,
  amendments: AmendmentRow[],
): Promise<Schema<'Amendment'>[]> {
  const { license } = deal;
  const people = amendments.flatMap(({ proposed_by, decided_by }) => [proposed_by, decided_by ?? proposed_by]);
  const account = await loadAccounts(db, people);

  return amendments.map((amendment) => {
    const { id, kind, party, comment, decided_by } = amendment;
    const status = statusOf(amendment, deal, clock.now());
    const answers: Schema<'AmendmentAction'>[] =
      partyOf(license, actor.accountId) === party ? ['withdraw'] : ['accept', 'decline'];
    return {
      ...{ id, licenseId: license.id, kind, status, party, comment },
      proposedBy: account(amendment.proposed_by),
      before: fromJson(amendment.deal_before),
      after: fromJson(amendment.deal_after),
      createdAt: iso(amendment.created_at),
      decidedBy: decided_by ? account(decided_by) : undefined,
      decidedAt: optionalIso(amendment.decided_at),
      decisionComment: amendment.decision_comment ?? undefined,
      successorId: kind === 'Successor' && status === 'Accepted' ? (license.successor_id ?? undefined) : undefined,
      allowedActions: status === 'Proposed' && may(actor, 'license.negotiate', license) ? answers : [],
    };
  });
}

export async function presentAmendment(
  context: Context,
  deal: Deal,
  amendment: AmendmentRow,
): Promise<Schema<'Amendment'>> {
  return present((await presentAmendments(context, deal, [amendment]))[0], 'amendment');
}
