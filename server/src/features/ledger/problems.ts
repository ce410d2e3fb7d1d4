// The last thing that kept records off the chain, kept for the operator.
import type { ChainError } from '../../../../common/ledger/rpc';
import { ChainObstacle } from '../../adapters/chain/obstacle';
import type { Schema } from '../../platform/api';
import { MINUTE } from '../../platform/clock';
import { recordEvent } from '../../platform/events/log';
import { readOption, writeOption } from '../../platform/options';
import type { Services } from '../../platform/services';
import { transact } from '../../platform/transaction';
import { DEPLOYMENT } from '../operator/record-action';

/** Most outages are over sooner, and nobody needs waking for those. */
const OUTAGE_PATIENCE_MS = 5 * MINUTE;
const MESSAGE_LENGTH = 500;

/** Tells the operators once of each kind of problem, until the ledger works again. Resolves to whether it is new. */
export function noteProblem(services: Services, error: ChainError): Promise<boolean> {
  return transact(services, async (change) => {
    const { db, now } = change;
    const code: Schema<'ChainProblem'>['code'] = error instanceof ChainObstacle ? error.code : 'endpoint';
    const message = error.message.slice(0, MESSAGE_LENGTH);
    const last = await readOption(db, 'chainProblem');
    const ongoing = last?.endedAt === null ? last : undefined;
    const { since = now, told = [] } = ongoing ?? {};
    const codeSince = ongoing?.code === code ? ongoing.codeSince : now;
    const isNews = !told.includes(code) && (code !== 'endpoint' || now - codeSince >= OUTAGE_PATIENCE_MS);
    const problem = { since, codeSince, endedAt: null, told: isNews ? [...told, code] : told };
    await writeOption(db, 'chainProblem', { code, message, ...problem });
    if (isNews) {
      const audience = await db('users').where({ role: 'operator' }).pluck('id');
      await recordEvent(change, {
        type: 'deployment.chain_blocked',
        subjectId: DEPLOYMENT,
        audience,
        data: { message },
      });
    }
    return ongoing?.message !== message;
  });
}

export async function noteRecovery({ db, clock }: Services): Promise<void> {
  const last = await readOption(db, 'chainProblem');
  if (last?.endedAt === null) await writeOption(db, 'chainProblem', { ...last, endedAt: clock.now() });
}
