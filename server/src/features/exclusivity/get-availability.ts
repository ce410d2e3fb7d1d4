import type { QueryOf, Schema } from '../../platform/api';
import { wholeList } from '../../platform/pagination';
import { isoDate } from '../../platform/clock';
import { groupBy, unique } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { Handler } from '../../platform/handler';
import { invalidParameter } from '../../platform/problems';
import { allTerritories, readTerritory } from '../../../../common/territories';
import { fold } from '../../platform/text';
import { findAsset } from '../assets/load';
import { loadGrants } from '../licenses/availability';
import {
  datesOf,
  type Grant,
  grantsMeet,
  isExclusive,
  namedRows,
  periodOf,
  type Scope,
  territoriesOf,
} from '../licenses/grants';

const MAX_RESERVATIONS = 100;

type Question = QueryOf<'listAssetAvailability'>;

export const listAssetAvailability: Handler<'listAssetAvailability'> = async (request) => {
  const { db, path, query, clock } = request;
  const now = clock.now();
  const asset = await findAsset(request, path.id);
  const asked = { assetId: asset.id, scope: readScope(query), ...readPeriod(query, now) };
  const allowed = fromJson(asset.terms).useCases;
  const spelled = query.useCase?.map((typed) => allowed.find((name) => fold(name) === fold(typed.trim())) ?? typed);
  const grants = await loadGrants(db, [asset.id], now);

  const results = unique(spelled ?? allowed).map((useCase): Schema<'UseCaseAvailability'> => {
    if (!allowed.includes(useCase)) return { useCase, status: 'NotOffered', reservations: [] };
    const met = grants.filter((grant) => grantsMeet({ ...asked, useCases: [useCase] }, grant));
    const status = met.some(isExclusive) ? 'Reserved' : met.length > 0 ? 'NonExclusiveOnly' : 'Available';
    return { useCase, status, reservations: reservationsOf(met) };
  });
  return wholeList(results);
};

function readScope({ platform = [], territory = [] }: Question): Scope {
  const values = territory.map((typed) => {
    const code = readTerritory(typed);
    if (code) return code;
    throw invalidParameter('territory', `"${typed}" is not an ISO 3166 country code, such as US or JP.`);
  });
  return {
    exclusivity: 'Non-exclusive',
    platforms: platform.map((name) => ({ name: name.trim(), criteria: 'All' })),
    territories: values.length > 0 ? [{ name: 'Worldwide', criteria: 'Includes', values }] : [],
  };
}

function readPeriod({ startsOn, endsOn }: Question, now: number): Pick<Grant, 'from' | 'until'> {
  const today = isoDate(now);
  if (endsOn && endsOn < today) throw invalidParameter('endsOn', `The last day, ${endsOn}, has passed.`);
  if (endsOn && startsOn && endsOn < startsOn) throw invalidParameter('endsOn', 'The last day is before the first.');
  return periodOf(startsOn ?? today, endsOn);
}

/** `grants` come by their start. Joining them hides how many licensees there are. */
function reservationsOf(grants: Grant[]): Schema<'Reservation'>[] {
  const plain = grants.map((grant) => ({ ...grant, scope: plainScope(grant.scope) }));
  const joined: Grant[] = [];
  for (const alike of groupBy(plain, ({ scope }) => JSON.stringify(scope)).values()) {
    let last: Grant | undefined;
    for (const grant of alike) {
      if (last && grant.from <= last.until) last.until = Math.max(last.until, grant.until);
      else joined.push((last = grant));
    }
  }
  return joined
    .sort((one, other) => Number(isExclusive(other)) - Number(isExclusive(one)) || one.from - other.from)
    .slice(0, MAX_RESERVATIONS)
    .map((grant) => ({ scope: grant.scope, ...datesOf(grant) }));
}

/** Only what decides an overlap. The rest is the parties' own text, which could name them. */
function plainScope(scope: Scope): Scope {
  const names = unique(namedRows(scope.platforms).map(({ name }) => name)).sort();
  const inside = new Set(territoriesOf(scope));
  const outside = allTerritories.filter((code) => !inside.has(code));
  const [criteria, values] =
    inside.size < outside.length ? (['Includes', [...inside]] as const) : (['Excludes', outside] as const);
  return {
    exclusivity: scope.exclusivity,
    platforms: names.map((name) => ({ name, criteria: 'All' })),
    territories: outside.length === 0 ? [] : [{ name: 'Worldwide', criteria, values: [...values].sort() }],
  };
}
