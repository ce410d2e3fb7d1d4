import type { Schema } from '../../platform/api';
import { isoDate } from '../../platform/clock';
import { byId, groupBy, present, unique } from '../../platform/collections';
import type { Context } from '../../platform/handler';
import { sumOfShares } from '../../platform/money';
import { loadAccounts } from '../accounts/present';
import { monthOf } from '../trace-events/calendar';
import type { Dated, Facts } from './gather';
import type { Question } from './question';
import { hasWholeMonths } from './range';
import { addUp, type Tables, tablesOf } from './tables';

export interface RevenueTables extends Tables {
  currency: string;
  owed: number | undefined;
  licenses: Schema<'ReportLicense'>[];
}

interface Billed {
  licenseId: string;
  month: string;
  events: number;
  amount: number;
  percent: number;
  since: number;
}

/** One for each currency, the one with the most events first. */
export async function revenueTables(
  { db, clock }: Context,
  question: Question,
  facts: Facts,
  titles: Map<string, string>,
): Promise<RevenueTables[]> {
  const { party, range, projectNames } = question;
  const licenses = byId(question.licenses);
  const other = party === 'Licensor' ? 'licensee_id' : 'licensor_id';
  const account = await loadAccounts(db, unique(question.licenses.map((license) => license[other])));
  const isExact = statesShare(question, clock.now());
  const owedOn = (billed: Billed[]): number | undefined => (isExact ? owedAsOnStatements(billed) : undefined);
  const datedIn = groupBy(facts.dated, ({ currency }) => currency ?? '');

  const all = [...groupBy(facts.placed, ({ currency }) => currency ?? '')].map(([currency, placed]): RevenueTables => {
    const dated = datedIn.get(currency) ?? [];
    const tables = tablesOf(question, { placed, dated }, titles);
    const billed = dated.flatMap(billedOf).sort((a, b) => a.since - b.since);
    const billedIn = groupBy(billed, ({ month }) => month);
    const rows = [...groupBy(billed, ({ licenseId }) => licenseId)].map(([licenseId, own]) => {
      const license = present(licenses.get(licenseId), 'license');
      return {
        licenseId,
        projectId: license.project_id,
        projectName: projectNames.get(license.project_id) ?? license.project_id,
        otherParty: account(license[other]).displayName,
        shares: unique(own.map(({ percent }) => percent)),
        events: addUp(own.map(({ events }) => events)),
        billed: addUp(own.map(({ amount }) => amount)),
        owed: owedOn(own),
      };
    });
    return {
      ...tables,
      currency,
      owed: owedOn(billed),
      periods: tables.periods.map((period) => ({
        ...period,
        owed: range.interval === 'month' ? owedOn(billedIn.get(period.from) ?? []) : undefined,
      })),
      licenses: rows.sort((a, b) => b.billed - a.billed || a.licenseId.localeCompare(b.licenseId, 'en')),
    };
  });
  return all.sort((a, b) => b.summary.events - a.summary.events || a.currency.localeCompare(b.currency, 'en'));
}

/** A share is rounded on a license's whole month, so a part of one has no exact share. */
function statesShare({ range, filters }: Question, now: number): boolean {
  const { environment, assetIds, platform, territory } = filters;
  const isFiltered = [assetIds, platform, territory].some((filter) => filter !== undefined);
  return environment === 'Launch' && !isFiltered && hasWholeMonths(range, now);
}

function billedOf({ bills, time, events, total: amount }: Dated): Billed[] {
  const month = isoDate(monthOf(time));
  return bills.map(({ licenseId, period }) => ({
    licenseId,
    month,
    events,
    amount,
    percent: period.share,
    since: period.from,
  }));
}

function owedAsOnStatements(billed: Billed[]): number {
  return addUp([...groupBy(billed, ({ licenseId, month }) => `${licenseId} ${month}`).values()].map(sumOfShares));
}
