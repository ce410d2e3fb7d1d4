import type { Exclusivity, Hold, HoldInput, Reservation, GrantScope } from '@licet/sdk';
import { connect } from '../connect';
import { countries, describeCoverage, wholePlatforms } from '../coverage';
import { CliError } from '../exit-codes';
import { take } from '../lists';
import type { GlobalOptions } from '../options';
import { print, table } from '../output';
import { confirm, type ConfirmOptions } from '../prompts';
import { useCaseFilter } from '../use-cases';

interface ReachOptions extends GlobalOptions {
  useCase?: string[];
  platform?: string[];
  territory?: string[];
  from?: string;
  to?: string;
}

interface HoldOptions extends ReachOptions {
  name?: string;
  exclusivity?: Exclusivity;
}

export async function availability(id: string, options: ReachOptions): Promise<void> {
  const { platform, territory, from: startsOn, to: endsOn } = options;
  const licet = await connect(options);
  const useCase = await useCaseFilter(licet, options.useCase);
  const answer = await licet.assets.listAvailability(id, { useCase, platform, territory, startsOn, endsOn });
  const rows = answer.results.flatMap(({ reservations, ...result }): (typeof result & Partial<Reservation>)[] =>
    reservations.length > 0 ? reservations.map((reservation) => ({ ...result, ...reservation })) : [result],
  );
  print(options, answer, () =>
    table(rows, 'No use cases.', {
      'use case': (row) => row.useCase,
      status: (row) => row.status,
      from: (row) => row.startsOn,
      to: (row) => row.startsOn && (row.endsOn ?? 'no end'),
      granted: (row) => row.scope && describeScope(row.scope),
    }),
  );
}

export async function list(assetId: string, options: GlobalOptions): Promise<void> {
  const results = await take((await connect(options)).holds.list(assetId));
  print(options, { results }, () => describe(results));
}

export async function create(assetId: string, name: string, options: HoldOptions): Promise<void> {
  const hold = await (await connect(options)).holds.create(assetId, withChanges({ name }, options));
  print(options, hold, () => describe([hold]));
}

export async function update(assetId: string, holdId: string, options: HoldOptions): Promise<void> {
  const { holds } = await connect(options);
  const current = (await take(holds.list(assetId))).find(({ id }) => id === holdId);
  if (!current) throw new CliError(`This asset has no hold ${holdId}. "licet holds list ${assetId}" lists them.`);
  const hold = await holds.update(assetId, holdId, withChanges(current, options));
  print(options, hold, () => describe([hold]));
}

export async function release(assetId: string, holdId: string, options: GlobalOptions & ConfirmOptions): Promise<void> {
  const { holds } = await connect(options);
  await confirm(options, `Release the hold ${holdId}? What it reserves can then be granted to others.`);
  await holds.release(assetId, holdId);
  print(options, { id: holdId, removed: true }, () => 'Released.');
}

function withChanges(hold: HoldInput, options: HoldOptions): HoldInput {
  const { platform, territory } = options;
  return {
    name: options.name ?? hold.name,
    useCases: options.useCase ?? hold.useCases,
    exclusivity: options.exclusivity ?? hold.exclusivity,
    platforms: platform ? wholePlatforms(platform) : hold.platforms,
    territories: territory ? countries('Includes', territory) : hold.territories,
    startsOn: options.from ?? hold.startsOn,
    endsOn: options.to ?? hold.endsOn,
  };
}

function describeScope({ exclusivity, platforms, territories }: GrantScope): string {
  return [
    exclusivity,
    describeCoverage(platforms) || 'every platform',
    describeCoverage(territories) || 'Worldwide',
  ].join('; ');
}

function describe(holds: Hold[]): string {
  return table(holds, 'No holds.', {
    id: (hold) => hold.id,
    name: (hold) => hold.name,
    from: (hold) => hold.startsOn,
    to: (hold) => hold.endsOn ?? 'no end',
    'use cases': (hold) => hold.useCases.join(', ') || 'all',
    scope: describeScope,
  });
}
