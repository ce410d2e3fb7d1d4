import type { ListLicenseInboxParams } from '@licet/sdk';
import { expect, test } from 'vitest';
import { DAY } from '../src/platform/clock';
import { dealIn, fileContract, publish, requestLicense, submitPhase } from './support/deals';
import { type Person, signUp } from './support/people';
import { useServer } from './support/server';

const server = useServer();

/** Each item as its kind and the whole days that it has waited. */
async function inboxOf(person: Person, params: ListLicenseInboxParams = {}) {
  const items: string[] = [];
  for await (const { kind, waitingSeconds } of person.licenses.listInbox(params))
    items.push(`${kind} ${Math.floor((waitingSeconds * 1000) / DAY)}`);
  return items;
}

test('proposals, Pending assets and submissions wait for the licensor, oldest first, until they are answered', async () => {
  const { owner, creator, license } = await dealIn(server, 'Development');
  const [second, third] = [await publish(server, owner), await publish(server, owner)];
  expect(await inboxOf(owner)).toEqual([]);

  const proposal = await creator.amendments.propose(license.id, { terms: { termOfContractInMonths: 24 } });
  server.advanceClock(2 * DAY);
  await creator.licenses.addAsset(license.id, second.id);
  server.advanceClock(3 * DAY);
  await creator.licenses.addAsset(license.id, third.id);
  await submitPhase(creator, license);
  server.advanceClock(DAY);
  await submitPhase(creator, license);

  const waiting = ['Proposal 6', 'PendingAssets 4', 'Submission 1'];
  expect(await inboxOf(owner)).toEqual(waiting);
  expect(await inboxOf(owner, { count: 1 })).toEqual(waiting);
  expect(await inboxOf(owner, { from: 2 })).toEqual(['Submission 1']);
  expect(await inboxOf(owner, { kind: ['Submission', 'Submission'] })).toEqual(['Submission 1']);
  expect(await inboxOf(owner, { role: 'Licensee' })).toEqual([]);
  expect(await inboxOf(creator)).toEqual([]);

  await owner.amendments.decline(license.id, proposal.id, {});
  await owner.licenses.reviewAsset(license.id, second.id, { outcome: 'Approved' });
  await owner.licenses.review(license.id, { phase: 'Development', outcome: 'Approved' });
  expect(await inboxOf(owner)).toEqual(['PendingAssets 1']);
  await creator.licenses.setStatus(license.id, { status: 'Cancelled' });
  expect(await inboxOf(owner)).toEqual([]);
});

test("a denial and the licensor's changes wait for the licensee, whose own next step is listed only on request", async () => {
  const { owner, creator, license, projectId } = await dealIn(server, 'Contract');
  server.advanceClock(DAY);
  expect(await inboxOf(creator)).toEqual([]);
  expect(await inboxOf(creator, { kind: ['NextStep'] })).toEqual(['NextStep 1']);
  await creator.projects.setStatus(projectId, { status: 'Hidden' });
  expect(await inboxOf(creator, { kind: ['NextStep'] })).toEqual([]);

  const { revision } = await owner.licenses.changeSchedule(license.id, { terms: { revenue: 33 } });
  server.advanceClock(2 * DAY);
  expect(await inboxOf(creator)).toEqual(['ScheduleChange 2']);
  await creator.licenses.acceptSchedule(license.id, { revision });
  await fileContract(creator, license.id);
  await owner.licenses.review(license.id, { phase: 'Contract', outcome: 'Denied' });
  expect([await inboxOf(creator), await inboxOf(owner)]).toEqual([['Denial 0'], []]);
});

test('a proposal that has lapsed waits for nobody, and a proposed successor does', async () => {
  const { owner, creator, license } = await dealIn(server, 'Development');
  await owner.amendments.propose(license.id, { terms: { revenue: 30 } });
  expect(await inboxOf(creator)).toEqual(['Proposal 0']);
  server.advanceClock(370 * DAY);
  expect(await inboxOf(creator)).toEqual([]);
  await creator.amendments.propose(license.id, { kind: 'Successor' });
  expect(await inboxOf(owner)).toEqual(['Proposal 0']);
});

test('each licensor of a project has its own inbox, which hiding the project does not empty', async () => {
  const { owner, creator, license, projectId } = await dealIn(server, 'Prototype');
  const other = await signUp(server);
  const otherLicense = await requestLicense(creator, await publish(server, other), projectId);
  await submitPhase(creator, license);
  await other.projects.setStatus(projectId, { status: 'Hidden' });
  await owner.licenses.review(license.id, { phase: 'Prototype', outcome: 'Approved' });

  expect((await owner.licenses.listInbox()).hits).toBe(0);
  expect(await other.licenses.listInbox()).toMatchObject({ hits: 1, results: [{ license: { id: otherLicense.id } }] });
});
