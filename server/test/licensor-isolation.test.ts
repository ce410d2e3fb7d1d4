import { expect, test } from 'vitest';
import { advance, dealIn, product, publish, requestLicense } from './support/deals';
import { signUp } from './support/people';
import { useServer } from './support/server';
import { everyAddress, sweep } from './support/sweep';

const server = useServer();

test("another licensor's whole deal on the project changes nothing that a licensor can read", async () => {
  const { owner, creator, asset, license, projectId } = await dealIn(server, 'Production');
  const rival = await signUp(server, 'Rival Licensor');
  const theirs = await publish(server, rival, { title: 'Rival picture', terms: { revenue: 33 } });
  const more = await publish(server, rival, { title: 'Rival extra' });
  const trace = await product(server, creator, projectId);
  await server.settle();

  const addresses = everyAddress([projectId, license.id, asset.id, theirs.id, rival.accountId]);
  const before = await sweep(server, owner, addresses);
  expect(before[`/project/${projectId}/detail`]).toContain(license.id);
  const eventsBefore = await server.services.db('feed_entries').where({ account_id: owner.accountId });

  async function expectNothingNew() {
    await server.settle();
    expect(await sweep(server, owner, addresses)).toEqual(before);
  }

  let other = await requestLicense(creator, theirs, projectId);
  await creator.licenses.comment(other.id, { comment: 'Rival comment' });
  await creator.licenses.changeSchedule(other.id, { terms: { revenue: 41 } });
  await expectNothingNew();

  // The project's links are on file already, so only the contract is new.
  other = await rival.licenses.review(other.id, { phase: 'Prototype', outcome: 'Approved' });
  other = await advance(rival, creator, other, 'Development');
  other = await rival.licenses.review(other.id, { phase: 'Development', outcome: 'Approved' });
  const amendment = await creator.amendments.propose(other.id, { addAssetIds: [more.id] });
  await rival.amendments.accept(other.id, amendment.id, {});
  const occurredAt = new Date(server.clock.now()).toISOString();
  await trace.report({ events: [{ id: 'rival use', type: 'usage', occurredAt, assetId: theirs.id }] });
  await rival.licenses.setStatus(other.id, { status: 'Revoked', reason: 'Rival reason' });
  await expectNothingNew();

  expect(await server.services.db('feed_entries').where({ account_id: owner.accountId })).toEqual(eventsBefore);
  expect((await owner.licenses.search({ project: projectId })).results.map(({ id }) => id)).toEqual([license.id]);

  const secrets = [other.id, other.contracts[0].id, amendment.id];
  const asked = await sweep(server, owner, everyAddress([...secrets, license.id]));
  asked.export = await (await fetch((await owner.account.exportData()).url)).text();
  const leaks = Object.entries(asked).filter(([, answer]) => secrets.some((secret) => answer.includes(secret)));
  expect(leaks).toEqual([]);
  const ofTheirLicense = Object.keys(asked).filter((address) =>
    new RegExp(`/licenses?(/v2)?/${other.id}`).test(address),
  );
  expect(new Set(ofTheirLicense.map((address) => asked[address]))).toEqual(new Set(['404']));
});
