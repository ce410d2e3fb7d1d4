import { toJson } from '../../platform/database/json';
import type { FindingRow } from '../../platform/database/tables/findings';
import type { Schema } from '../../platform/api';
import type { Context, Handler } from '../../platform/handler';
import { transact } from '../../platform/transaction';
import { lockFinding } from './load';
import { presentFinding } from './present';
import { saveFindings } from './save';

function decide(
  request: Context & { path: { id: string } },
  decision: Partial<Pick<FindingRow, 'status' | 'override'>>,
): Promise<Schema<'Finding'>> {
  return transact(request, async (change) => {
    const before = await lockFinding(change, change.path.id);
    await saveFindings(change, [{ before, after: { ...before, row: { ...before.row, ...decision } } }]);
    return presentFinding(change, change.path.id);
  });
}

export const dismissFinding: Handler<'dismissFinding'> = (request) => decide(request, { status: 'Dismissed' });

export const reopenFinding: Handler<'reopenFinding'> = (request) => decide(request, { status: 'Open' });

export const overrideFinding: Handler<'overrideFinding'> = (request) => {
  const { actor, body, clock } = request;
  const note = body.note?.trim() ?? '';
  const override = toJson({ isAuthorized: body.isAuthorized, note, userId: actor.userId, at: clock.now() });
  return decide(request, { override });
};

export const clearFindingOverride: Handler<'clearFindingOverride'> = (request) => decide(request, { override: null });
