import type { Schema } from '../../platform/api';
import { SECOND } from '../../platform/clock';
import { succeedsWithin } from '../../platform/deadline';
import type { Handler } from '../../platform/handler';
import { version } from '../../platform/package-info';
import { Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';

export const HEALTHY: Schema<'Health'> = { status: 'ok', version };
export const NO_DATABASE = 'The database does not answer.';

/** Only the database counts. Without any other part most requests still work, and no other process would do better. */
export function isReady({ db }: Pick<Services, 'db'>): Promise<boolean> {
  return succeedsWithin(3 * SECOND, db.raw('select 1'));
}

export const getHealth: Handler<'getHealth'> = async (request) => {
  if (!(await isReady(request))) throw new Problem('unavailable', NO_DATABASE, { headers: { 'Retry-After': '1' } });
  return HEALTHY;
};

export const getLiveness: Handler<'getLiveness'> = () => Promise.resolve(HEALTHY);
