import { authorize } from '../../access/rules';
import { recordEvents } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { wholeList } from '../../platform/pagination';
import { Problem } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { findLicense } from '../licenses/load';
import { noteActor } from '../licenses/save';
import { closeMonths, lockForIssue, statementEvent } from './issue';
import { obstacleToConfirming } from './open-months';
import { presentStatements } from './present';

export const confirmMonth: Handler<'confirmMonth'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const license = await lockForIssue(change, await findLicense(change, path.id));
    authorize(actor, 'license.confirmMonth', license);
    const obstacle = obstacleToConfirming(license, body.month, now);
    if (obstacle) throw new Problem('wrong-state', obstacle);

    const key = { license_id: license.id, month: body.month };
    const isNew = !(await db('month_confirmations').where(key).first());
    if (isNew) await db('month_confirmations').insert({ ...key, confirmed_by: actor.userId, confirmed_at: now });
    await closeMonths(change, license, body.month);

    const statements = await db('statements').where(key).orderBy('currency');
    if (isNew) {
      await noteActor(change, license);
      await recordEvents(
        change,
        statements.map((row) => statementEvent('statement.confirmed', license, row)),
      );
    }
    return wholeList(await presentStatements(change, license, statements));
  });
