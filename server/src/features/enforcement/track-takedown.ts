import type { Schema } from '../../platform/api';
import { DAY, HOUR, isoDate } from '../../platform/clock';
import { fromJson, toJson } from '../../platform/database/json';
import type { TakedownRow, TakedownStep } from '../../platform/database/tables/takedowns';
import { recordEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { invalidField, Problem } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { eraseTakedowns } from './erase';
import { lockTakedown } from './load';
import { eventOf, NEXT_STATUSES, presentTakedown } from './present';

const MAX_STEPS = 100;

export const addTakedownStep: Handler<'addTakedownStep'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const notice = await lockTakedown(change, path.id);
    const { status } = body;
    const note = body.note?.trim() ?? '';
    if (!status && !note) throw invalidField('/note', 'Give a note, or a new status.');
    if (status) assertFollows(status, notice);
    const steps = fromJson(notice.steps);
    if (steps.length >= MAX_STEPS) throw new Problem('limit-reached', `A notice holds up to ${MAX_STEPS} steps.`);

    const step: TakedownStep = { status, date: readDate(body, notice, now), note, userId: actor.userId, at: now };
    const progress = { status: status ?? notice.status, steps: toJson([...steps, step]) };
    await db('takedowns').where({ id: notice.id }).update(progress);
    await recordEvent(change, eventOf('takedown.updated', { ...notice, ...progress }, step));
    return presentTakedown(change, { ...notice, ...progress });
  });

export const deleteTakedown: Handler<'deleteTakedown'> = (request) =>
  transact(request, async (change) => {
    const notice = await lockTakedown(change, change.path.id);
    if (notice.status !== 'Prepared') {
      throw new Problem('wrong-state', 'This notice was sent, so it is kept. You can record that you withdrew it.');
    }
    await eraseTakedowns(change, { id: notice.id });
    await recordEvent(change, eventOf('takedown.deleted', notice));
  });

function assertFollows(status: Schema<'TakedownStatus'>, notice: TakedownRow): void {
  const next = NEXT_STATUSES[notice.status];
  if (next.includes(status)) return;
  const rest = next.length === 0 ? 'which is final' : `so it can become only ${next.join(' or ')}`;
  throw new Problem('wrong-state', `This notice is ${notice.status}, ${rest}.`);
}

/** People give the day on their own calendar, which can be up to 12 hours behind UTC or 14 ahead. */
function readDate({ date, status }: Schema<'NewTakedownStep'>, notice: TakedownRow, now: number): string {
  if (date === undefined) return isoDate(now);
  if (date > isoDate(now + 14 * HOUR)) throw invalidField('/date', 'The date cannot lie in the future.');
  if (date < isoDate(notice.created_at - DAY / 2)) {
    throw invalidField('/date', `The notice was prepared only on ${isoDate(notice.created_at)}.`);
  }
  const last = fromJson(notice.steps).findLast((step) => step.status && step.status !== 'Prepared');
  if (status && last && date < last.date) {
    throw invalidField('/date', `It cannot be ${status} before it was ${notice.status}, on ${last.date}.`);
  }
  return date;
}
