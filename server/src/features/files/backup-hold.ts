// While a backup runs, nothing leaves storage: its snapshot of the database may still name it.
import { MINUTE } from '../../platform/clock';
import { newId } from '../../platform/ids';
import type { Services } from '../../platform/services';
import { transact } from '../../platform/transaction';

type Holder = Pick<Services, 'db' | 'clock'>;

/** Holds are options, a table that every release has: a backup is often taken before an upgrade's migrations. */
const PREFIX = 'backupHold:';
/** The hold of a backup that was killed ends by itself. */
const HOLD_MS = 10 * MINUTE;

export const isBackupHold = (optionName: unknown): boolean => String(optionName).startsWith(PREFIX);

export async function isBackupRunning({ db, clock }: Holder): Promise<boolean> {
  const ends = await db('options').where('name', 'like', `${PREFIX}%`).pluck('value');
  return ends.some((end) => Number(end) > clock.now());
}

export async function withBackupHold<T>(holder: Holder, work: () => Promise<T>): Promise<T> {
  const { db, clock } = holder;
  const name = PREFIX + newId();
  let heldUntil = clock.now() + HOLD_MS;
  await transact(holder, async (change) => {
    const holds = await change.db('options').where('name', 'like', `${PREFIX}%`);
    const ended = holds.filter(({ value }) => Number(value) < change.now).map((hold) => hold.name);
    await change.db('options').whereIn('name', ended).delete();
    await change.db('options').insert({ name, value: String(heldUntil) });
  });

  async function renew(): Promise<void> {
    const value = clock.now() + HOLD_MS;
    await db('options')
      .where({ name })
      .update({ value: String(value) });
    if (clock.now() < heldUntil) heldUntil = value;
  }

  const renewal = setInterval(() => void renew().catch(() => undefined), MINUTE);
  try {
    const result = await work();
    if (clock.now() < heldUntil) return result;
    throw new Error('The database was away for so long that files may have been deleted meanwhile.');
  } finally {
    clearInterval(renewal);
    await db('options')
      .where({ name })
      .delete()
      .catch(() => undefined);
  }
}
