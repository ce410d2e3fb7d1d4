import type { AccountEvent, License, LicenseState, Licet } from '@licet/sdk';
import { expect } from 'vitest';
import contract from '../../src/generated/openapi.json';

const MIRRORED_FIELDS = Object.keys(contract.components.schemas.LicenseState.properties);

export async function eventsOf(client: Licet, after?: number, count = 7) {
  const events: AccountEvent[] = [];
  for await (const event of client.events.list({ after, count })) events.push(event);
  return events;
}

/** Applies the events as the docs say, and expects just these licenses, with no field stale and none missing. */
export function expectMirror(events: AccountEvent[], licenses: License[]) {
  const mirror = new Map<string, LicenseState>();
  for (const { data } of events) {
    if (!('license' in data)) continue;
    if (data.license.revision > (mirror.get(data.license.id)?.revision ?? 0)) mirror.set(data.license.id, data.license);
  }

  expect([...mirror.keys()].sort()).toEqual(licenses.map(({ id }) => id).sort());
  for (const license of licenses) {
    const copy = mirror.get(license.id)!;
    expect(license).toMatchObject(copy);
    expect(Object.keys(copy).sort()).toEqual(MIRRORED_FIELDS.filter((field) => field in license).sort());
  }
}
