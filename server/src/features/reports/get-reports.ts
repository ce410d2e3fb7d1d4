import type { Schema } from '../../platform/api';
import { isoDate } from '../../platform/clock';
import type { Handler } from '../../platform/handler';
import { type Facts, gatherFacts } from './gather';
import { type Question, readQuestion, type ReportRequest } from './question';
import { revenueTables } from './revenue';
import { type Tables, tablesOf } from './tables';
import { loadTitles } from './titles';

interface Findings {
  question: Question;
  facts: Facts;
  titles: Map<string, string>;
}

const MAX_ROWS = 250;

export const getActivityReport: Handler<'getActivityReport'> = async (request) => {
  const findings = await lookInto(request, 'usage');
  return presentReport(request, findings, tablesOf(findings.question, findings.facts, findings.titles));
};

export const getRevenueReport: Handler<'getRevenueReport'> = async (request) => {
  const findings = await lookInto(request, 'revenue');
  const { question, facts, titles } = findings;
  const all = await revenueTables(request, question, facts, titles);
  const currency = question.currency ?? all[0]?.currency;
  const chosen = all.find((tables) => tables.currency === currency);
  return {
    ...presentReport(request, findings, chosen ?? tablesOf(question, { placed: [], dated: [] }, titles)),
    currency,
    currencies: all.map((tables) => ({ currency: tables.currency, ...tables.summary, owed: tables.owed })),
    licenses: firstOf(chosen?.licenses ?? []),
  };
};

export async function lookInto(request: ReportRequest, type: Schema<'TraceEventType'>): Promise<Findings> {
  const question = await readQuestion(request, type);
  const facts = await gatherFacts(request, question);
  return { question, facts, titles: await loadTitles(request, question, facts) };
}

function presentReport(
  { query }: ReportRequest,
  { question, titles }: Findings,
  tables: Tables,
): Schema<'ActivityReport'> {
  const { party, range, filters, projectNames } = question;
  return {
    party,
    environment: filters.environment,
    from: isoDate(range.from),
    to: isoDate(range.to - 1),
    interval: range.interval,
    projectName: query.projectId && projectNames.get(query.projectId),
    assetTitle: query.assetId && titles.get(query.assetId),
    summary: tables.summary,
    periods: tables.periods,
    assets: firstOf(tables.assets),
    projects: firstOf(tables.projects),
    platforms: firstOf(tables.platforms),
    territories: firstOf(tables.territories),
    flags: firstOf(tables.flags),
  };
}

function firstOf<Row>(rows: Row[]): { rows: Row[]; count: number } {
  return { rows: rows.slice(0, MAX_ROWS), count: rows.length };
}
