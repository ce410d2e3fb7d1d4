// Adds the facts of one currency, or of usage, up into a report's tables. Pure.
import type { Schema } from '../../platform/api';
import { iso, isoDate } from '../../platform/clock';
import { groupBy, unique } from '../../platform/collections';
import { Problem } from '../../platform/problems';
import type { Fact, Facts, Placed } from './gather';
import type { Question } from './question';
import { periodEnd } from './range';

type Row = Schema<'ReportRow'>;

export interface Tables {
  summary: Schema<'ReportFigures'>;
  periods: Schema<'ReportPeriod'>[];
  assets: Row[];
  projects: Row[];
  platforms: Row[];
  territories: Row[];
  flags: Schema<'ReportFlag'>[];
}

const regions = new Intl.DisplayNames('en', { type: 'region' });

export function tablesOf(question: Question, { placed, dated }: Facts, titles: Map<string, string>): Tables {
  const { party, range, projectNames } = question;
  const noAsset = party === 'Licensor' ? 'Rest of the project' : 'No asset named';
  const inPeriod = groupBy(dated, ({ time }) => String(periodEnd(range, time)));
  const rowsBy = (
    keyOf: (fact: Placed) => string | null,
    nameOf: (key: string) => string | undefined,
    none = 'Not stated',
  ): Row[] =>
    [...groupBy(placed, (fact) => keyOf(fact) ?? '')]
      .map(([key, facts]) => ({ key: key || null, name: key ? (nameOf(key) ?? key) : none, ...sumOf(facts) }))
      .sort((a, b) => b.total - a.total || a.name.localeCompare(b.name, 'en'));

  return {
    summary: figuresOf(placed),
    periods: range.periods.map(({ from, to }) => ({
      from: isoDate(from),
      to: isoDate(to - 1),
      ...sumOf(inPeriod.get(String(to)) ?? []),
    })),
    assets: rowsBy(
      (fact) => fact.assetId,
      (id) => titles.get(id),
      noAsset,
    ),
    projects: rowsBy(
      (fact) => fact.projectId,
      (id) => projectNames.get(id),
    ),
    platforms: rowsBy(
      (fact) => fact.platform,
      (name) => name,
    ),
    territories: rowsBy(
      (fact) => fact.territory,
      (code) => regions.of(code),
    ),
    flags: flagsOf(question, placed, titles),
  };
}

function figuresOf(facts: Fact[]): Schema<'ReportFigures'> {
  return {
    events: addUp(facts.map(({ events }) => events)),
    total: addUp(facts.map(({ total }) => total)),
    flagged: addUp(facts.map(({ flag, total }) => (flag ? total : 0))),
  };
}

export function addUp(values: number[]): number {
  return values.reduce((sum, value) => {
    if (Number.isSafeInteger(sum + value)) return sum + value;
    throw new Problem('limit-reached', 'This total is too large to state exactly. Choose fewer projects or days.');
  }, 0);
}

function sumOf(facts: Fact[]): Omit<Row, 'key' | 'name'> {
  return { ...figuresOf(facts), projectIds: unique(facts.map(({ projectId }) => projectId)).sort() };
}

function flagsOf(
  { range, projectNames }: Question,
  placed: Placed[],
  titles: Map<string, string>,
): Schema<'ReportFlag'>[] {
  const rows = new Map<string, Schema<'ReportFlag'>>();
  for (const { flag, projectId, assetId, platform, territory, events, total } of placed) {
    if (!flag || assetId === null) continue;
    const what = {
      reason: flag.reason,
      licenseId: flag.licenseId,
      projectId,
      projectName: projectNames.get(projectId) ?? projectId,
      assetId,
      assetTitle: titles.get(assetId) ?? assetId,
      platform: flag.reason === 'platform-not-granted' ? (platform ?? undefined) : undefined,
      territory: flag.reason === 'territory-not-granted' ? (territory ?? undefined) : undefined,
      from: iso(Math.max(flag.from, range.from)),
      to: iso(Math.min(flag.to, range.to) - 1),
    };
    const key = JSON.stringify(what);
    const sofar = rows.get(key) ?? { events: 0, total: 0 };
    rows.set(key, { ...what, events: sofar.events + events, total: addUp([sofar.total, total]) });
  }
  return [...rows]
    .sort(([a, one], [b, other]) => other.total - one.total || a.localeCompare(b, 'en'))
    .map(([, row]) => row);
}
