import type { Actor } from '../../access/actor';
import { HOUR } from '../../platform/clock';
import { present } from '../../platform/collections';
import { insertMany } from '../../platform/database/dialect';
import { toJson } from '../../platform/database/json';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { StatementRow } from '../../platform/database/tables/royalties';
import type { StatementEventType } from '../../platform/events/catalogue';
import { type NewEvent, recordEvents } from '../../platform/events/log';
import type { Job } from '../../platform/jobs/job';
import { type Change, transact } from '../../platform/transaction';
import { loadAccounts } from '../accounts/present';
import { lockStream } from '../trace-events/streams';
import { drawOpenMonths } from './books';
import type { Figures } from './draw';
import { endOfMonth, lastDueMonth } from './months';
import { openMonths } from './open-months';

/** Closes each month on the 10th of the next. After downtime it closes every month that was missed, in order. */
export const issueStatements: Job<'royalties.issue'> = {
  everyMs: HOUR,
  async run(services) {
    const month = lastDueMonth(services.clock.now());
    const behind = await services
      .db('licenses')
      .where('term_starts_at', '<', endOfMonth(month))
      .where((open) => void open.whereNull('stated_through').orWhere('stated_through', '<', month))
      .select('id', 'project_id');
    const failures: unknown[] = [];
    for (const license of behind) {
      // One license that fails must not hold up the statements of the others.
      await transact(services, async (change) => closeMonths(change, await lockForIssue(change, license), month)).catch(
        (error: unknown) => failures.push(error),
      );
    }
    if (failures.length > 0) throw failures[0];
  },
};

/** While the stream is held no batch or void commits, so the sums are exactly those of its revision. */
export async function lockForIssue(
  change: Change<unknown>,
  { id, project_id }: Pick<LicenseRow, 'id' | 'project_id'>,
): Promise<LicenseRow> {
  await lockStream(change, { project_id, environment: 'Launch' });
  return present(await change.db('licenses').where({ id }).forUpdate().first(), 'license');
}

/** Issues the statements of every open month up to `through`, for a license from `lockForIssue`. */
export async function closeMonths(
  change: Change<{ actor?: Actor }>,
  license: LicenseRow,
  through: string,
): Promise<void> {
  const { db, now } = change;
  if (openMonths(license, through).length === 0) return;
  const drawn = await drawOpenMonths(db, [license], through);
  await db('licenses').where({ id: license.id }).update({ stated_through: through });
  if (drawn.length === 0) return;

  const account = await loadAccounts(db, [license.licensor_id, license.licensee_id]);
  const project = present(await db('projects').where({ id: license.project_id }).first(), 'project');
  const rows = drawn.map((figures) => ({
    ...columnsOf(figures),
    project_name: project.name,
    licensor_name: account(license.licensor_id).displayName,
    licensee_name: account(license.licensee_id).displayName,
    issued_at: now,
  }));
  await insertMany(db, 'statements', rows);
  await recordEvents(
    change,
    rows.map((row) => statementEvent('statement.issued', license, row)),
  );
}

export function statementEvent(
  type: StatementEventType,
  { id: licenseId, licensor_id: licensorId, licensee_id: licenseeId }: LicenseRow,
  { id, month, currency, reporting, due, project_name: projectName }: StatementRow,
): NewEvent<StatementEventType> {
  const data = { licenseId, licensorId, licenseeId, projectName, month, currency, reporting, due };
  return { type, subjectId: id, audience: [licensorId, licenseeId], data };
}

function columnsOf(figures: Figures): Omit<StatementRow, `${string}_name` | 'issued_at'> {
  const { licenseId, month, currency, reporting, total, due } = figures;
  return {
    // Made of what it is for, so that no month can be stated twice.
    id: `${licenseId}-${month}-${currency}`,
    license_id: licenseId,
    month,
    currency,
    reporting,
    events_revision: figures.eventsRevision,
    lines: toJson(figures.lines),
    total,
    brought_forward: figures.broughtForward,
    due,
    carried_forward: figures.carriedForward,
  };
}
