import type { Schema } from '../../platform/api';
import { allTerritories } from '../../platform/territories';
import { fold } from '../../platform/text';

type Coverage = Schema<'Coverage'>;

/** How far a grant of one asset for one use case reaches. */
export type Scope = Schema<'Scope'>;

/** Two grants may not meet on a platform and in a territory if either is exclusive. */
export function scopesConflict(one: Scope, other: Scope): boolean {
  return (
    (one.exclusivity === 'Exclusive' || other.exclusivity === 'Exclusive') &&
    platformsOverlap(one.platforms, other.platforms) &&
    territoriesOverlap(one.territories, other.territories)
  );
}

export function namedRows(rows: Coverage[]): Coverage[] {
  return rows.filter((row) => row.criteria !== 'None');
}

/** By row name. Naming none, as the form does by default, means every platform. */
function platformsOverlap(one: Coverage[], other: Coverage[]): boolean {
  const [ours, theirs] = [namedRows(one), namedRows(other)];
  if (ours.length === 0 || theirs.length === 0) return true;
  return ours.some((row) => theirs.some((their) => fold(their.name) === fold(row.name)));
}

function territoriesOverlap(one: Coverage[], other: Coverage[]): boolean {
  return allTerritories.some((code) => covers(namedRows(one), code) && covers(namedRows(other), code));
}

function covers(rows: Coverage[], code: string): boolean {
  const listed = (row: Coverage): boolean => row.values?.includes(code) ?? false;
  return (
    rows.length === 0 || rows.some((row) => row.criteria === 'All' || listed(row) === (row.criteria === 'Includes'))
  );
}
