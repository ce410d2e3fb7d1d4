import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../src/platform/clock';
import { advance, dealIn, publish, requestLicense, submit, submitPhase } from './support/deals';
import { mailTo } from './support/mail';
import { foundStudio, joinStudio, type Person, signUp } from './support/people';
import { useServer } from './support/server';

const server = useServer();

/** Oldest first. */
async function titlesOf(person: Person) {
  await server.settle();
  return (await person.notifications.list()).results.map(({ title }) => title).reverse();
}

async function subjectsMailedTo(person: Person) {
  await server.settle();
  server.advanceClock(2 * MINUTE);
  return (await mailTo(server, person.email)).map(({ subject }) => subject);
}

const submitBroken = (owner: Person) => submit(server, owner, new File(['not a picture'], 'broken.png'));

test("each party is told of the other's steps, and never of their own", async () => {
  const { owner, creator, license, asset } = await dealIn(server, 'Prototype', {
    terms: { evaluationNeedsApproval: true },
  });
  await owner.licenses.reviewAsset(license.id, asset.id, { outcome: 'Approved' });
  await advance(owner, creator, license, 'Contract');
  await submitPhase(creator, { ...license, phase: 'Contract' });
  await owner.licenses.review(license.id, { phase: 'Contract', outcome: 'Denied', comment: 'Page 2 is missing' });
  await owner.licenses.setStatus(license.id, { status: 'Revoked' });

  expect(await titlesOf(owner)).toEqual([
    'Asset published',
    'License requested',
    'An asset awaits your approval',
    'A prototype awaits your review',
    'A contract awaits your review',
  ]);
  expect(await titlesOf(creator)).toEqual([
    'Asset approved',
    'Prototype approved',
    'Contract denied',
    'License revoked',
  ]);
  expect((await creator.notifications.list()).results[1]).toMatchObject({
    message: 'Test Owner denied the contract for Test project. “Page 2 is missing”',
    path: `/projects/${license.projectId}`,
    account: { id: creator.accountId },
  });
});

test("an organization's notifications go to the roles that may read them, and leave with the membership", async () => {
  const studio = await foundStudio(server);
  const [viewer, uploader] = [await joinStudio(server, studio, 'viewer'), await joinStudio(server, studio, 'uploader')];
  const creator = await signUp(server);
  const license = await requestLicense(creator, await publish(server, studio));
  await creator.licenses.setStatus(license.id, { status: 'Cancelled' });

  expect(await titlesOf(viewer)).toEqual(['Asset published', 'License requested', 'License cancelled']);
  expect(await titlesOf(uploader)).toEqual(['Asset published']);

  await server.services.db('memberships').where({ user_id: viewer.userId }).delete();
  expect(await titlesOf(viewer)).toEqual([]);
  expect(await viewer.notifications.getUnreadCount()).toEqual({ unread: 0 });
  expect(await subjectsMailedTo(viewer)).toEqual([]);
  expect(await subjectsMailedTo(studio)).toEqual(['License requested, and 1 more']);
});

test('notifications are paged, and marked as read one by one or all at once', async () => {
  const { owner } = await dealIn(server, 'Contract');
  await server.settle();
  const first = await owner.notifications.list({ count: 2 });
  const second = await owner.notifications.list({ count: 2, lastId: first.next ?? '' });
  expect([first.results.length, second.results.length, second.next]).toEqual([2, 1, null]);

  expect(await owner.notifications.markRead(first.results[0].id)).toMatchObject({ read: true });
  expect(await owner.notifications.getUnreadCount()).toEqual({ unread: 2 });
  expect((await owner.notifications.list({ unread: true })).results).toEqual([first.results[1], second.results[0]]);

  await owner.notifications.markAllRead();
  expect(await owner.notifications.getUnreadCount()).toEqual({ unread: 0 });
  expect(await subjectsMailedTo(owner)).toEqual([]);
});

test('a run of uploads is one notification for each outcome, and one mail', async () => {
  const owner = await signUp(server);
  for (let round = 0; round < 3; round++) {
    await publish(server, owner);
    await submitBroken(owner);
    expect(await subjectsMailedTo(owner)).toEqual(['Upload rejected']);
  }
  expect(await titlesOf(owner)).toEqual(['3 assets published', '3 uploads rejected']);

  await owner.notifications.markAllRead();
  await publish(server, owner);
  expect((await titlesOf(owner)).at(-1)).toBe('Asset published');
});

test('mail follows the choice for each kind, and goes to verified addresses only', async () => {
  const [chooser, unverified] = [await signUp(server), await signUp(server)];
  await chooser.notifications.setPreference('asset-published', { byMail: true });
  await chooser.notifications.setPreference('asset-rejected', { byMail: false });
  await server.services.db('users').where({ id: unverified.userId }).update({ email_verified_at: null });
  await publish(server, chooser);
  for (const person of [chooser, unverified]) await submitBroken(person);

  expect(await subjectsMailedTo(chooser)).toEqual(['Asset published']);
  expect(await subjectsMailedTo(unverified)).toEqual([]);
  const { results } = await chooser.notifications.listPreferences();
  const ofAssets = results.filter(({ topic }) => topic === 'Assets').map(({ kind, byMail }) => [kind, byMail]);
  expect(Object.fromEntries(ofAssets)).toEqual({
    'asset-published': true,
    'asset-rejected': false,
    'asset-suspended': true,
    'finding-recorded': true,
  });
});

test('both parties are told of an expiry', async () => {
  const { owner, creator } = await dealIn(server, 'Prototype');
  server.advanceClock(91 * DAY);
  for (const party of [owner, creator]) expect(await titlesOf(party)).toContain('License expired');
});

test('a notification is deleted 90 days after it was read, and an unread one stays', async () => {
  const [reader, idler] = [await signUp(server), await signUp(server)];
  for (const owner of [reader, idler]) await publish(server, owner);
  await server.settle();
  await reader.notifications.markAllRead();
  server.advanceClock(89 * DAY);
  expect(await titlesOf(reader)).toEqual(['Asset published']);
  server.advanceClock(2 * DAY);
  expect([await titlesOf(reader), await titlesOf(idler)]).toEqual([[], ['Asset published']]);
});
