import { expect, test } from 'vitest';
import { DAY } from '../src/platform/clock';
import { dealIn, requestLicense } from './support/deals';
import type { Person } from './support/people';
import { refusal, refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

async function bellOf(person: Person) {
  await server.settle();
  return (await person.notifications.list()).results.filter(({ kind }) => kind === 'location-changed');
}

test('a location is declared, accepted and withdrawn, and both parties can follow it', async () => {
  const { owner, creator, license } = await dealIn(server, 'Prototype');
  const waiting = async () => (await owner.licenses.listInbox({ kind: ['Location'] })).hits;

  const declared = await creator.locations.declare(license.id, { url: ' WWW.Example.com/games/ ', note: 'Our store' });
  const url = 'https://example.com/games';
  expect(declared).toMatchObject({ url, status: 'Proposed', note: 'Our store', allowedActions: ['withdraw'] });
  expect((await owner.locations.list(license.id)).results).toMatchObject([{ allowedActions: ['accept', 'decline'] }]);
  expect(await waiting()).toBe(1);
  expect(await bellOf(owner)).toMatchObject([{ message: expect.stringContaining(`Test Creator declared ${url}`) }]);
  expect(await refusedWith(creator.locations.accept(license.id, declared.id, {}))).toBe('403 forbidden');

  expect(await owner.locations.accept(license.id, declared.id, {})).toMatchObject({ status: 'Accepted' });
  expect(await waiting()).toBe(0);
  expect(await bellOf(creator)).toMatchObject([{ title: 'Location accepted' }]);
  expect(await refusedWith(owner.locations.decline(license.id, declared.id, {}))).toBe('409 wrong-state');

  const withdrawn = await owner.locations.withdraw(license.id, declared.id, { comment: 'It was sold.' });
  expect(withdrawn).toMatchObject({ status: 'Withdrawn', endedBy: 'Licensor', allowedActions: [] });
  expect(await refusedWith(owner.locations.accept(license.id, declared.id, {}))).toBe('409 wrong-state');

  const { revision } = license;
  expect((await creator.licenses.listEvents(license.id)).results.slice(-3)).toMatchObject([
    { type: 'license.location_declared', url, revision, party: 'Licensee', comment: 'Our store' },
    { type: 'license.location_accepted', url, revision, party: 'Licensor' },
    { type: 'license.location_withdrawn', url, revision, comment: 'It was sold.' },
  ]);
  await server.settle();
  expect((await creator.audit.listForLicense(license.id)).results).toContainEqual(
    expect.objectContaining({ type: 'license.location_withdrawn', details: [url, '“It was sold.”'] }),
  );
});

test('a location must name a place of its own, once, on a live license', async () => {
  const { owner, creator, asset, license } = await dealIn(server, 'Prototype');
  const declare = (url: string) => creator.locations.declare(license.id, { url });
  expect((await refusal(declare('https://www.youtube.com/'))).message).toContain('Anyone can publish on youtube.com');
  expect(await refusedField(declare('javascript:alert(1)'))).toBe('/url');
  expect(await refusedField(declare(`example.com/${'é'.repeat(1000)}`))).toBe('/url');

  const first = await declare('youtube.com/@Studio');
  expect(await refusedWith(declare('http://m.youtube.com/@studio/'))).toBe('409 already-exists');
  await owner.locations.decline(license.id, first.id, {});
  const second = await declare('youtube.com/@studio');
  expect((await owner.locations.list(license.id, { status: ['Proposed'] })).results).toMatchObject([{ id: second.id }]);

  const other = await requestLicense(creator, asset);
  expect(await refusedWith(owner.locations.accept(other.id, second.id, {}))).toBe('404 not-found');
  await creator.licenses.setStatus(license.id, { status: 'Cancelled' });
  expect(await refusedWith(owner.locations.accept(license.id, second.id, {}))).toBe('409 wrong-state');
  expect(await refusedWith(declare('example.com'))).toBe('409 wrong-state');
  expect((await owner.licenses.listInbox({ kind: ['Location'] })).hits).toBe(0);
});

test('a successor takes over the locations that still stand', async () => {
  const { owner, creator, license } = await dealIn(server, 'Production');
  const kept = await creator.locations.declare(license.id, { url: 'example.com' });
  await owner.locations.accept(license.id, kept.id, {});
  const dropped = await creator.locations.declare(license.id, { url: 'example.org' });
  await creator.locations.withdraw(license.id, dropped.id, {});

  server.advanceClock(Date.parse(license.expiresAt) + DAY - server.clock.now());
  const proposal = await creator.amendments.propose(license.id, { kind: 'Successor' });
  await owner.amendments.accept(license.id, proposal.id, {});
  const { successorId } = await owner.licenses.get(license.id);
  expect((await owner.locations.list(successorId!)).results).toMatchObject([{ url: kept.url, status: 'Accepted' }]);
});
