import type { Finding } from '@licet/sdk';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { DAY } from '../src/platform/clock';
import { advance, dealIn, publish } from './support/deals';
import { recordFinding } from './support/findings';
import type { Person } from './support/people';
import { useServer } from './support/server';

const server = useServer();

/** Also checks that the filter and the counts agree with the row. */
async function reasonOf(owner: Person, { id }: Finding) {
  const { isAuthorized, action, verdict } = await owner.findings.get(id);
  const ids = async (wanted: boolean) => (await owner.findings.list({ isAuthorized: wanted })).results.map((f) => f.id);
  const [authorized, others] = [await ids(true), await ids(false)];
  expect([authorized.includes(id), others.includes(id)]).toEqual([isAuthorized, !isAuthorized]);
  expect(await owner.findings.getSummary()).toMatchObject({
    authorized: authorized.length,
    notAuthorized: others.length,
  });
  expect(action).toBe(isAuthorized ? 'Revoke' : 'DMCA');
  return verdict.reason;
}

test('a verdict follows the license and its locations, from the request to the end of its term', async () => {
  const { owner, creator, asset, license } = await dealIn(server, 'Development');
  const finding = await recordFinding(owner, 'https://www.example.com/games/fox', asset);
  const elsewhere = await recordFinding(owner, 'https://example.com/games-for-free', asset);
  const declare = async () => (await creator.locations.declare(license.id, { url: 'example.com/games' })).id;
  expect(await reasonOf(owner, finding)).toBe('not-licensed');

  const first = await declare();
  expect(await reasonOf(owner, finding)).toBe('license-tentative');
  await advance(owner, creator, license, 'Production');
  expect(await reasonOf(owner, finding)).toBe('location-not-accepted');
  await owner.locations.accept(license.id, first, {});
  expect(await reasonOf(owner, finding)).toBe('authorized');
  expect((await owner.findings.get(finding.id)).verdict.license).toMatchObject({ authorizedUseCases: ['Games'] });
  expect(await reasonOf(owner, elsewhere)).toBe('location-not-declared');

  const both = await recordFinding(owner, 'example.com/games/two', asset, await publish(server, owner));
  expect(await reasonOf(owner, both)).toBe('not-licensed');
  expect(both.assets.filter(({ isAuthorized }) => isAuthorized)).toMatchObject([{ id: asset.id }]);

  await creator.locations.withdraw(license.id, first, {});
  expect(await reasonOf(owner, finding)).toBe('location-withdrawn');
  await owner.locations.accept(license.id, await declare(), {});
  expect(await reasonOf(owner, finding)).toBe('authorized');

  server.advanceClock(400 * DAY);
  expect(await reasonOf(owner, finding)).toBe('license-expired');
});

test('an override outlasts the license, ends with the address, and is in the export', async () => {
  const { owner, creator, asset, license } = await dealIn(server, 'Production');
  await owner.locations.accept(
    license.id,
    (await creator.locations.declare(license.id, { url: 'example.com' })).id,
    {},
  );
  const finding = await owner.findings.create({ url: 'example.com/a', title: '=1+1', assets: [{ id: asset.id }] });
  expect(await owner.findings.override(finding.id, { isAuthorized: false })).toMatchObject({ isAuthorized: false });
  expect(await reasonOf(owner, finding)).toBe('overridden');

  await owner.findings.override(finding.id, { isAuthorized: true, note: 'Agreed by mail' });
  await owner.licenses.setStatus(license.id, { status: 'Revoked', reason: 'Misuse' });
  expect(await reasonOf(owner, finding)).toBe('overridden');
  await recordFinding(owner, 'example.org', asset);
  const csv = await (await fetch((await owner.findings.getCsvLink({ isAuthorized: true })).url)).text();
  expect(parse(csv, { bom: true, columns: true })).toMatchObject([
    { Title: "'=1+1", Verdict: 'Authorized', 'Override note': 'Agreed by mail', 'License ID': license.id },
  ]);

  expect((await owner.findings.clearOverride(finding.id)).verdict.reason).toBe('license-revoked');
  await owner.findings.override(finding.id, { isAuthorized: true });
  await owner.findings.update(finding.id, { url: 'example.net' });
  expect(await reasonOf(owner, finding)).toBe('not-licensed');
});
