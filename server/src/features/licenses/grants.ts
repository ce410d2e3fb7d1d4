import type { Schema } from '../../platform/api';
import { DAY, isoDate, startOfDay } from '../../platform/clock';
import { allTerritories } from '../../../../common/territories';
import { fold } from '../../platform/text';

type Coverage = Schema<'Coverage'>;

/** How far a grant of one asset for one use case reaches. */
export type Scope = Schema<'GrantScope'>;

/** What a license or a hold takes of one asset. */
export interface Grant {
  /** Of the license or the hold. */
  sourceId: string;
  assetId: string;
  /** Empty for all. */
  useCases: string[];
  scope: Scope;
  from: number;
  /** The first moment that it no longer covers. Infinity if it has no end. */
  until: number;
}

type Reach = Omit<Grant, 'sourceId'>;

export function grantsMeet(one: Reach, other: Reach): boolean {
  return (
    one.assetId === other.assetId &&
    one.from < other.until &&
    other.from < one.until &&
    namesOverlap(one.useCases, other.useCases) &&
    scopesMeet(one.scope, other.scope)
  );
}

/** Two grants may not meet in use case, platform, territory and time if either is exclusive. */
export function grantsConflict(one: Reach, other: Reach): boolean {
  return [one, other].some(isExclusive) && grantsMeet(one, other);
}

export function isExclusive({ scope }: Pick<Grant, 'scope'>): boolean {
  return scope.exclusivity === 'Exclusive';
}

/** Calendar dates in UTC, which both count. */
export function periodOf(startsOn: string, endsOn?: string | null): Pick<Grant, 'from' | 'until'> {
  return { from: startOfDay(startsOn), until: endsOn ? startOfDay(endsOn) + DAY : Infinity };
}

export function datesOf({ from, until }: Pick<Grant, 'from' | 'until'>): { startsOn: string; endsOn?: string } {
  return { startsOn: isoDate(from), endsOn: until === Infinity ? undefined : isoDate(until - 1) };
}

export function territoriesOf({ territories }: Scope): string[] {
  const rows = namedRows(territories);
  return allTerritories.filter((code) => covers(rows, code));
}

export function namedRows(rows: Coverage[]): Coverage[] {
  return rows.filter((row) => row.criteria !== 'None');
}

/** Platforms overlap by row name. */
function scopesMeet(one: Scope, other: Scope): boolean {
  const platformsOf = ({ platforms }: Scope): string[] => namedRows(platforms).map(({ name }) => name);
  const [ours, theirs] = [namedRows(one.territories), namedRows(other.territories)];
  return (
    namesOverlap(platformsOf(one), platformsOf(other)) &&
    allTerritories.some((code) => covers(ours, code) && covers(theirs, code))
  );
}

/** Naming none, as the form does for platforms by default, means all. */
function namesOverlap(ours: string[], theirs: string[]): boolean {
  if (ours.length === 0 || theirs.length === 0) return true;
  return ours.some((name) => theirs.some((their) => fold(their) === fold(name)));
}

export function covers(rows: Coverage[], code: string): boolean {
  const listed = (row: Coverage): boolean => row.values?.includes(code) ?? false;
  return (
    rows.length === 0 || rows.some((row) => row.criteria === 'All' || listed(row) === (row.criteria === 'Includes'))
  );
}
