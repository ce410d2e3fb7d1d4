import { may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { present } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { TakedownRow, TakedownStep } from '../../platform/database/tables/takedowns';
import type { NewEvent } from '../../platform/events/log';
import type { Context } from '../../platform/handler';
import { loadAccounts } from '../accounts/present';

type Status = Schema<'TakedownStatus'>;
type EventType = `takedown.${'prepared' | 'updated' | 'deleted'}`;

/** What can follow each status. Nothing leads back to Prepared, so a notice that was sent can never be deleted. */
export const NEXT_STATUSES: Record<Status, Status[]> = {
  Prepared: ['Sent'],
  Sent: ['Removed', 'CounterNoticed', 'Rejected', 'Withdrawn'],
  Removed: ['CounterNoticed', 'Restored', 'Withdrawn'],
  CounterNoticed: ['Restored', 'Removed', 'Withdrawn'],
  Restored: ['Removed', 'Withdrawn'],
  Rejected: ['Sent', 'Removed', 'Withdrawn'],
  Withdrawn: [],
};

export async function presentTakedowns({ db, actor }: Context, notices: TakedownRow[]): Promise<Schema<'Takedown'>[]> {
  const account = await loadAccounts(
    db,
    notices.flatMap(({ steps }) => fromJson(steps).map(({ userId }) => userId)),
  );
  return notices.map((notice) => {
    const actions: Schema<'TakedownAction'>[] = notice.status === 'Prepared' ? ['addStep', 'delete'] : ['addStep'];
    return {
      id: notice.id,
      findingId: notice.finding_id,
      url: notice.url,
      assets: fromJson(notice.assets),
      sender: fromJson(notice.sender),
      recipient: fromJson(notice.recipient),
      text: notice.text,
      pdfSha256: notice.pdf_sha256,
      status: notice.status,
      nextStatuses: NEXT_STATUSES[notice.status],
      steps: fromJson(notice.steps).map(({ userId, at, ...step }) => ({
        ...step,
        createdBy: account(userId),
        createdAt: iso(at),
      })),
      createdAt: iso(notice.created_at),
      allowedActions: may(actor, 'finding.edit', notice) ? actions : [],
    };
  });
}

export async function presentTakedown(context: Context, notice: TakedownRow): Promise<Schema<'Takedown'>> {
  return present((await presentTakedowns(context, [notice]))[0], 'notice');
}

/** It holds the PDF's hash, so the audit trail vouches for the file, and none of the sender's contact details. */
export function eventOf(type: EventType, notice: TakedownRow, step?: TakedownStep): NewEvent<EventType> {
  const { id, owner_id, finding_id: findingId, url, status, pdf_sha256: pdfSha256 } = notice;
  const recipientName = fromJson(notice.recipient).name;
  const data = { findingId, url, recipientName, status, pdfSha256, date: step?.date, note: step?.note || undefined };
  return { type, subjectId: id, audience: [owner_id], data };
}
