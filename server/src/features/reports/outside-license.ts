// The one definition of "outside the license", for reports and for the list of events. Pure.
import type { Schema } from '../../platform/api';
import type { TraceEventRow } from '../../platform/database/tables/trace-events';
import { covers, namedRows, type Scope } from '../licenses/grants';
import { excludesPlatform } from './platforms';

/** Where a project stood with one asset, from a moment until the next standing. */
export type Standing = { from: number; licenseId: string; licensorId: string } & (
  { state: 'active'; scope: Scope } | { state: 'tentative' | 'asset-not-granted' | 'asset-revoked' | 'license-ended' }
);

export type ReportedUse = Pick<TraceEventRow, 'environment' | 'occurred_at' | 'platform' | 'territory'>;

/** `standings` are oldest first. What is dated before them all falls to the first license that held the asset. */
export function standingAt(standings: readonly Standing[], time: number): Standing | undefined {
  const [first] = standings;
  return standings.findLast(({ from }) => from <= time) ?? (first && { ...first, state: 'tentative' });
}

/** Judges an event that names an asset by the license as it stood at the event's date, so a later change flags nothing. */
export function outsideLicense(
  standings: readonly Standing[],
  use: ReportedUse,
): Schema<'TraceFlagReason'> | undefined {
  const standing = standingAt(standings, use.occurred_at);
  if (!standing) return undefined;
  if (standing.state === 'tentative') return use.environment === 'Launch' ? 'license-not-active' : undefined;
  if (standing.state !== 'active') return standing.state;
  // The schedule says where a product may be released, not where it may be tested.
  if (use.environment === 'Build') return undefined;

  const { platforms, territories } = standing.scope;
  if (use.territory !== null && !covers(namedRows(territories), use.territory)) return 'territory-not-granted';
  if (use.platform !== null && excludesPlatform(platforms, use.platform)) return 'platform-not-granted';
  return undefined;
}
