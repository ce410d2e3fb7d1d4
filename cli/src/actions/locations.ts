import type { LicenseLocation, LocationAction, LocationStatus } from '@licet/sdk';
import { connect } from '../connect';
import { take } from '../lists';
import type { GlobalOptions } from '../options';
import { print, table } from '../output';
import { confirm, type ConfirmOptions } from '../prompts';

export async function list(id: string, options: GlobalOptions & { status?: LocationStatus[] }): Promise<void> {
  const results = await take((await connect(options)).locations.list(id, { status: options.status }));
  print(options, { results }, () => describe(results));
}

export async function declare(id: string, url: string, options: GlobalOptions & { comment?: string }): Promise<void> {
  const location = await (await connect(options)).locations.declare(id, { url, note: options.comment });
  print(options, location, () => describe([location]));
}

export async function answer(
  verb: LocationAction,
  id: string,
  locationId: string,
  options: GlobalOptions & ConfirmOptions & { comment?: string },
): Promise<void> {
  const { locations } = await connect(options);
  if (verb === 'withdraw')
    await confirm(options, `Withdraw the location ${locationId}? Copies there will count as not authorized.`);
  const location = await locations[verb](id, locationId, { comment: options.comment });
  print(options, location, () => describe([location]));
}

function describe(locations: LicenseLocation[]): string {
  return table(locations, 'No locations.', {
    id: (location) => location.id,
    status: (location) => location.status,
    url: (location) => location.url,
    comment: (location) => location.comment ?? location.note,
  });
}
