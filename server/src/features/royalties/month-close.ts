// One month across all of an account's licenses, in the same few queries however many there are.
import { withParty } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import { byId, groupBy, present, sumOf, unique } from '../../platform/collections';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { StatementRow } from '../../platform/database/tables/royalties';
import type { Context, Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { loadAccounts } from '../accounts/present';
import { partyOf } from '../licenses/deal';
import { type Dues, loadDues, settlementOf, unpaidBefore } from './balances';
import { drawOpenMonths } from './books';
import type { Figures } from './draw';
import { issueDateOf, monthOf, shiftMonth } from './months';
import { figuresOf, monthActions, paymentActions } from './present';

type Row = Schema<'MonthCloseRow'>;
type Money = Omit<Row, 'licenseId' | 'projectName' | 'role' | 'licensor' | 'licensee' | 'allowedActions'>;

const MAX_LICENSES = 10_000;

export const getMonthClose: Handler<'getMonthClose'> = (request) => closeOfMonth(request, request.query);

export async function closeOfMonth(
  context: Context,
  query: { month?: string; role?: Schema<'Party'> },
): Promise<Schema<'MonthClose'>> {
  const { db, actor, clock } = context;
  const month = query.month ?? shiftMonth(monthOf(clock.now()), -1);
  const licenses = await db('licenses')
    .where(withParty(actor.accountId, query.role))
    .whereNotNull('term_starts_at')
    .orderBy('term_starts_at')
    .limit(MAX_LICENSES + 1);
  if (licenses.length > MAX_LICENSES)
    throw new Problem('too-large', 'A month can be closed for up to 10,000 licenses.');

  const rows = await rowsOf(context, licenses, month);
  const count = (among: Row[]): number => unique(among.map(({ licenseId }) => licenseId)).length;
  const firstStart = licenses[0]?.term_starts_at;
  return {
    month,
    issuesOn: issueDateOf(month),
    firstMonth: firstStart ? monthOf(firstStart) : undefined,
    licenseCount: count(rows),
    notReportedCount: count(rows.filter(({ reporting }) => reporting === 'NotReported')),
    totals: totalsOf(rows),
    rows: rows.sort((one, other) => one.projectName.localeCompare(other.projectName, 'en')),
  };
}

async function rowsOf({ db, actor, clock }: Context, licenses: LicenseRow[], month: string): Promise<Row[]> {
  const now = clock.now();
  const ids = licenses.map(({ id }) => id);
  const duesOf = await loadDues(db, licenses);
  const issued = groupBy(await db('statements').whereIn('license_id', ids).where({ month }), (row) => row.license_id);
  const open = month <= monthOf(now) ? await drawOpenMonths(db, licenses, month) : [];
  const drafts = groupBy(
    open.filter((draft) => draft.month === month),
    (draft) => draft.licenseId,
  );
  const confirmed = new Set(
    await db('month_confirmations').whereIn('license_id', ids).where({ month }).pluck('license_id'),
  );
  const projectIds = unique(licenses.map((license) => license.project_id));
  const projects = byId(await db('projects').whereIn('id', projectIds).select('id', 'name'));
  const account = await loadAccounts(
    db,
    licenses.flatMap((license) => [license.licensor_id, license.licensee_id]),
  );

  return licenses.flatMap((license) => {
    const { id } = license;
    const isConfirmed = confirmed.has(id);
    return moneyOf(month, duesOf(license), issued.get(id) ?? [], drafts.get(id) ?? []).map((money) => ({
      licenseId: id,
      projectName: present(projects.get(license.project_id), 'project').name,
      role: partyOf(license, actor.accountId),
      licensor: account(license.licensor_id),
      licensee: account(license.licensee_id),
      ...money,
      ...(isConfirmed && money.reporting && { reporting: 'Confirmed' as const }),
      allowedActions: [
        ...(isConfirmed ? [] : monthActions(actor, license, month, now)),
        ...paymentActions(actor, license),
      ],
    }));
  });
}

/** One entry for each currency with a statement, a draft, or something unpaid from before. */
function moneyOf(month: string, dues: Dues, issued: StatementRow[], drafts: Figures[]): Money[] {
  const currencies = unique([...dues.statements, ...issued, ...drafts].map(({ currency }) => currency));
  return currencies.sort().flatMap((currency) => {
    const statement = issued.find((row) => row.currency === currency);
    const figures = statement ? figuresOf(statement) : drafts.find((draft) => draft.currency === currency);
    const earlierOutstanding = Math.max(0, unpaidBefore(dues, month, currency));
    if (!figures && earlierOutstanding === 0) return [];

    const { lines = [], broughtForward = 0, due = 0, carriedForward = 0 } = figures ?? {};
    const amountOf = (type: Schema<'StatementLineType'>): number =>
      sumOf(lines, (line) => (line.type === type ? line.amount : 0));
    return {
      currency,
      statementId: statement?.id,
      isDraft: Boolean(figures && !statement),
      reporting: figures?.reporting,
      revenue: lines.find(({ type }) => type === 'Royalty')?.revenue ?? 0,
      royalty: amountOf('Royalty'),
      adjustments: amountOf('Adjustment'),
      fixedFee: amountOf('FixedFee'),
      ...{ broughtForward, due, carriedForward, earlierOutstanding },
      ...(statement ? settlementOf(dues, statement) : { paid: 0, credited: 0, outstanding: 0 }),
    };
  });
}

function totalsOf(rows: Row[]): Schema<'MonthCloseTotal'>[] {
  const groups = [...groupBy(rows, ({ role, currency }) => `${role} ${currency}`)];
  return groups
    .sort(([one], [other]) => one.localeCompare(other, 'en'))
    .map(([, group]) => {
      const { role, currency } = present(group[0], 'row');
      return {
        role,
        currency,
        due: sumOf(group, (row) => row.due),
        paid: sumOf(group, (row) => row.paid),
        credited: sumOf(group, (row) => row.credited),
        outstanding: sumOf(group, (row) => row.outstanding),
        earlierOutstanding: sumOf(group, (row) => row.earlierOutstanding),
      };
    });
}
