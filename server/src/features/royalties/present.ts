import type { AccountActor } from '../../access/actor';
import { may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { fromJson } from '../../platform/database/json';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { StatementRow } from '../../platform/database/tables/royalties';
import type { Context } from '../../platform/handler';
import { loadDues, settlementOf } from './balances';
import type { Figures } from './draw';
import { obstacleToConfirming } from './open-months';

export function figuresOf(row: StatementRow): Figures {
  return {
    licenseId: row.license_id,
    month: row.month,
    currency: row.currency,
    reporting: row.reporting,
    eventsRevision: row.events_revision,
    lines: fromJson(row.lines),
    total: row.total,
    broughtForward: row.brought_forward,
    due: row.due,
    carriedForward: row.carried_forward,
  };
}

export async function presentStatements(
  { db, actor, clock }: Context,
  license: LicenseRow,
  rows: StatementRow[],
): Promise<Schema<'Statement'>[]> {
  const dues = (await loadDues(db, [license]))(license);
  const confirmations = await db('month_confirmations').where({ license_id: license.id });
  return rows.map((row) => {
    const confirmation = confirmations.find(({ month }) => month === row.month);
    return {
      id: row.id,
      ...figuresOf(row),
      issuedAt: iso(row.issued_at),
      projectId: license.project_id,
      projectName: row.project_name,
      licensorName: row.licensor_name,
      licenseeName: row.licensee_name,
      confirmedAt: optionalIso(confirmation?.confirmed_at ?? null),
      ...settlementOf(dues, row),
      allowedActions: confirmation ? [] : monthActions(actor, license, row.month, clock.now()),
    };
  });
}

/** For a month that is not confirmed yet. */
export function monthActions(actor: AccountActor, license: LicenseRow, month: string, now: number): 'confirm'[] {
  return may(actor, 'license.confirmMonth', license) && !obstacleToConfirming(license, month, now) ? ['confirm'] : [];
}

export function paymentActions(actor: AccountActor, license: LicenseRow): 'recordPayment'[] {
  return license.term_starts_at !== null && may(actor, 'license.recordPayment', license) ? ['recordPayment'] : [];
}
