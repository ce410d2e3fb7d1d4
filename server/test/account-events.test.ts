import { type AccountEvent, type AccountEventType, createLicet, type Licet } from '@licet/sdk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '../src/platform/clock';
import { recordEvent, recordEvents } from '../src/platform/events/log';
import { transact } from '../src/platform/transaction';
import { advance, dealIn, publish, requestLicense } from './support/deals';
import { eventsOf, expectMirror } from './support/mirror';
import { foundStudio, joinStudio, signUp } from './support/people';
import { startReceiver } from './support/receiver';
import { refusedField, refusedWith } from './support/refusals';
import { launchedDeal, nextYear } from './support/royalties';
import { useServer } from './support/server';

const server = useServer({ env: { LICET_OUTBOUND_ALLOW: '127.0.0.1' } });

test('a mirror fed shuffled, repeated and dropped deliveries equals the server after one catch-up', async () => {
  const [owner, creator] = [await signUp(server), await signUp(server)];
  const parties = [];
  for (const person of [owner, creator]) {
    const receiver = await startReceiver();
    parties.push({ person, receiver, ...(await person.webhooks.create({ name: 'Mirror', url: receiver.url })) });
  }
  const asset = await publish(server, owner);
  const guarded = await publish(server, owner, { terms: { evaluationNeedsApproval: true } });

  const launched = await advance(owner, creator, await requestLicense(creator, asset), 'Production');
  const amendment = await creator.amendments.propose(launched.id, { addAssetIds: [guarded.id] });
  await owner.amendments.accept(launched.id, amendment.id, {});
  await creator.amendments.propose(launched.id, { removeAssetIds: [asset.id] });
  const revoked = await advance(owner, creator, await requestLicense(creator, asset), 'Contract');
  await owner.licenses.setStatus(revoked.id, { status: 'Revoked', reason: 'Out of time' });
  const lapsed = await requestLicense(creator, asset);
  await creator.licenses.addAsset(lapsed.id, guarded.id);
  await creator.licenses.comment(lapsed.id, { comment: 'Any news?' });
  await server.settle();
  server.advanceClock(91 * DAY);
  const haggled = await requestLicense(creator, asset);
  await owner.licenses.changeSchedule(haggled.id, { terms: { revenue: 31 } });
  await server.settle();

  for (const { person, receiver, webhook } of parties) {
    await person.webhooks.delete(webhook.id);
    const listed = await eventsOf(person);
    const delivered: AccountEvent[] = receiver.events();
    expect(delivered.toSorted((a, b) => a.position - b.position)).toEqual(listed);
    expect(listed).toContainEqual(expect.objectContaining({ type: 'license.expired', subjectId: lapsed.id }));

    const { results: licenses } = await person.licenses.search({});
    expect(licenses).toHaveLength(4);
    const mishaps = fc.array(fc.constantFrom(...delivered), { maxLength: 100 });
    const caughtUpTo = fc.nat(listed.length - 1);
    await fc.assert(
      fc.asyncProperty(mishaps, mishaps, caughtUpTo, async (before, after, index) => {
        const rest = (await person.events.list({ after: listed[index].position })).results;
        expectMirror([...listed.slice(0, index + 1), ...before, ...rest, ...after], licenses);
      }),
      { numRuns: 10 },
    );
  }
  const ids = parties.flatMap(({ receiver }) => receiver.events().map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
});

test('an event keeps the state that it left, however late it is read', async () => {
  const { owner, creator, license } = await dealIn(server, 'Contract');
  const early = await eventsOf(owner);
  await creator.projects.update(license.projectId, { name: 'Renamed', description: 'Now with boats' });
  await creator.licenses.setStatus(license.id, { status: 'Cancelled' });

  expect(await eventsOf(owner)).toMatchObject([
    ...early,
    { type: 'project.updated', data: { name: 'Renamed', description: 'Now with boats' } },
    { type: 'license.cancelled', data: { license: { role: 'Licensor', revision: license.revision + 1 } } },
  ]);
  expect(early.at(-1)).toMatchObject({
    type: 'license.reviewed',
    data: {
      license: { status: 'Tentative', phase: 'Contract', revision: license.revision },
      change: { party: 'Licensor', phase: 'Prototype', outcome: 'Approved' },
    },
  });
});

test('a reader that follows concurrent writers skips nothing', async () => {
  const person = await signUp(server);
  const seen: AccountEvent[] = [];
  const catchUp = async () => seen.push(...(await eventsOf(person, seen.at(-1)?.position)));
  const write = () => person.projects.create({ name: 'A game', useCase: 'Games' });

  // An event that is inserted first and commits last. On SQLite, transactions take turns.
  await transact(server.services, async (change) => {
    const data = { name: 'Slow', description: '' };
    await recordEvent(change, { type: 'project.created', subjectId: 'slow', audience: [person.accountId], data });
    if (process.env.TEST_MYSQL_URL) await write().then(catchUp);
  });
  let isWriting = true;
  const writers = Promise.all(Array.from({ length: 30 }, write)).finally(() => (isWriting = false));
  while (isWriting) await catchUp();
  await catchUp();

  expect(seen).toEqual(await eventsOf(person));
  expect(seen.map(({ subjectId }) => subjectId)).toEqual(
    expect.arrayContaining(['slow', ...(await writers).map(({ id }) => id)]),
  );
});

test('one catch-up finds an event that waits behind a long queue of others', async () => {
  const person = await signUp(server);
  await transact(server.services, async (change) => {
    const other = { type: 'download.progressed' as const, subjectId: 'other', audience: [], data: {} };
    await recordEvents(change, Array(1600).fill(other));
    const data = { name: 'Last', description: '' };
    await recordEvent(change, { type: 'project.created', subjectId: 'last', audience: [person.accountId], data });
  });
  expect(await eventsOf(person)).toMatchObject([{ subjectId: 'last' }]);
});

test("a licensor hears nothing of the project's other licensors", async () => {
  const { owner, creator, license } = await dealIn(server, 'Contract');
  const before = await eventsOf(owner);
  const rival = await signUp(server);
  const asset = await publish(server, rival);
  const other = await requestLicense(creator, asset, license.projectId);
  await creator.licenses.comment(other.id, { comment: 'Between us' });
  await creator.traceKeys.create({ projectId: license.projectId, environment: 'Build' });
  await rival.licenses.setStatus(other.id, { status: 'Revoked' });

  const news = await eventsOf(owner, before.at(-1)?.position);
  expect(news.filter(({ subjectId }) => subjectId !== license.id && !license.assetIds.includes(subjectId))).toEqual([]);
  const heard = JSON.stringify(await eventsOf(rival));
  for (const id of [owner.accountId, license.id, ...license.assetIds]) expect(heard).not.toContain(id);
});

test('roles and scopes filter the list, and accounts are kept apart', async () => {
  const [studio, creator] = [await foundStudio(server), await signUp(server)];
  await requestLicense(creator, await publish(server, studio));
  await publish(server, studio, { visibility: 'Private' });
  const { secret } = await studio.apiKeys.create({ name: 'Mirror', scopes: ['licenses:read'] });
  const topicsOf = async (client: Licet) =>
    [...new Set((await eventsOf(client)).map(({ type }) => type.replace(/[._].*/, '')))].sort();

  expect(await topicsOf(studio)).toEqual(['asset', 'license']);
  expect(await topicsOf(await joinStudio(server, studio, 'uploader'))).toEqual(['asset']);
  expect(await topicsOf(createLicet({ baseUrl: server.origin, token: secret }))).toEqual(['license']);
  expect(await topicsOf(creator)).toEqual(['license', 'project']);
  expect(await topicsOf(await signUp(server))).toEqual([]);
  expect(await studio.events.list({ type: ['asset.published'], count: 1 })).toMatchObject({ hits: 2 });
});

test('voids, statements, payments and replaced keys reach the parties that may see them', async () => {
  const { sale, jumpTo, passTo, month } = nextYear(server);
  const { owner, creator, id, trace, report, voidEvent } = await launchedDeal(server);
  jumpTo('01-21');
  const mistake = sale('01-20', 999);
  await report(sale('01-20', 5000), mistake);
  await voidEvent(mistake);
  await passTo('02-10');
  await owner.payments.record(id, { amount: 1000, currency: 'USD' });
  await creator.traceKeys.replace(trace.key.id, { reason: 'Leaked' });

  const type: AccountEventType[] = [
    'void.created',
    'statement.issued',
    'payment.recorded',
    'license.key_replaced',
    'trace_key.replaced',
  ];
  const shared = [
    { data: { events: 1, reason: 'Reported by mistake' } },
    { data: { licenseId: id, month: month('01'), due: 1000 } },
    { data: { licenseId: id, amount: 1000, currency: 'USD' } },
    { data: { change: { comment: 'Leaked' } } },
  ];
  expect((await owner.events.list({ type })).results).toMatchObject(shared);
  expect((await creator.events.list({ type })).results).toMatchObject([...shared, { subjectId: trace.key.id }]);
  const { secret } = await owner.apiKeys.create({ name: 'Mirror', scopes: ['licenses:read'] });
  expect(await createLicet({ baseUrl: server.origin, token: secret }).events.list({ type })).toMatchObject({ hits: 1 });
});

test('a position that the log has not reached is refused', async () => {
  const person = await signUp(server);
  expect(await refusedWith(person.events.list({ after: 1e12 }))).toBe('409 wrong-state');
  expect(await refusedField(person.events.list({ after: -1 }))).toBe('/after');
  expect(await refusedField(person.events.list({ lastId: 'nonsense' }))).toBe('/lastId');
});
