import { describe, expect, test } from 'vitest';
import { DAY } from '../src/platform/clock';
import { advance, dealIn, fileContract, requestLicense } from './support/deals';
import { approveContract } from './support/negotiation';
import { refusal } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

describe('races', () => {
  const outcomeOf = (call: PromiseLike<unknown>) =>
    call.then(
      () => 'done',
      (error) => error.code,
    );

  test("of 20 contract approvals for one exclusive asset, on the form's default platforms, exactly one succeeds", async () => {
    const terms = { exclusivity: 'Exclusive' as const };
    const { owner, creator, asset } = await dealIn(server, 'Prototype', { title: 'The Only One', terms });
    expect(asset.terms.platforms.map(({ criteria }) => criteria)).toEqual(Array(4).fill('None'));
    const rivals = await Promise.all(
      Array.from({ length: 20 }, async () => {
        const rival = await advance(owner, creator, await requestLicense(creator, asset), 'Contract');
        await fileContract(creator, rival.id);
        return rival;
      }),
    );
    const outcomes = await Promise.all(rivals.map((rival) => outcomeOf(approveContract(owner, rival))));
    expect(outcomes.toSorted()).toEqual(['done', ...Array(19).fill('exclusivity-conflict')]);

    const loser = rivals[outcomes.indexOf('exclusivity-conflict')];
    expect((await refusal(approveContract(owner, loser))).message).toMatch(
      /"The Only One" .* from \d{4}-\d\d-\d\d to \d{4}-\d\d-\d\d/,
    );
    await owner.licenses.setStatus(rivals[outcomes.indexOf('done')].id, { status: 'Revoked' });
    expect((await approveContract(owner, loser)).phase).toBe('Development');
  });

  test('an approval that races a revocation ends Revoked, with a history that could have happened in turn', async () => {
    const { owner, creator, license, projectId } = await dealIn(server, 'Development');
    await creator.projects.addLink(projectId, { type: 'Development', url: 'example.com' });
    const [approval] = await Promise.all([
      outcomeOf(owner.licenses.review(license.id, { phase: 'Development', outcome: 'Approved' })),
      owner.licenses.setStatus(license.id, { status: 'Revoked' }),
    ]);
    const phase = approval === 'done' ? 'Production' : 'Development';
    expect(await owner.licenses.get(license.id)).toMatchObject({ status: 'Revoked', phase });
    expect((await owner.licenses.listEvents(license.id)).results.at(-1)?.type).toBe('license.revoked');
  });

  test('a proposal gets one answer, and an expired license one successor', async () => {
    const { owner, creator, license } = await dealIn(server, 'Development');
    server.advanceClock(370 * DAY);
    const { id } = await creator.amendments.propose(license.id, { kind: 'Successor' });
    await owner.licenses.get(license.id);
    const answers = Array.from({ length: 4 }, () => outcomeOf(owner.amendments.accept(license.id, id, {})));
    expect((await Promise.all(answers)).toSorted()).toEqual(['done', ...Array(3).fill('wrong-state')]);
    expect((await creator.licenses.search({ project: license.projectId })).hits).toBe(2);
  });
});
