import { describe, expect, it } from 'vitest';
import contract from '../src/generated/openapi.json';
import { contentKey } from '../src/features/files/receive-file';
import { HOUR } from '../src/platform/clock';
import { advance, dealIn, fileContract, publish, requestLicense } from './support/deals';
import { csvRows, pdfText } from './support/exports';
import { foundStudio, joinStudio, signUp } from './support/people';
import { refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();
const approval = { phase: 'Contract', outcome: 'Approved' } as const;

describe('a Schedule A', () => {
  it('states the deal in the words of its parties, and is filed as the contract in one step', async () => {
    const [owner, creator] = [await signUp(server, 'استوديو الليل'), await signUp(server, 'हिन्दी खेल')];
    const asset = await publish(server, owner, { title: '=SUM(A1) 龍 🐉', terms: { credit: '© Ночь' } });
    const { id, projectId } = await advance(owner, creator, await requestLicense(creator, asset), 'Contract');
    await requestLicense(
      creator,
      await publish(server, await signUp(server, 'Rival'), { title: 'Rival art' }),
      projectId,
    );
    const launchDates = { from: '2099-03-01', to: '2099-03-31' };
    await creator.licenses.changeSchedule(id, {
      terms: { revenue: 17.5, fixedFee: { amount: 5000, currency: 'JPY' }, launchDates },
    });

    const contract = await creator.licenses.fileScheduleA(id, {});
    const text = await pdfText(owner.licenses.getContractLink(id, contract.id));
    const stated = [
      'استوديو الليل',
      'हिन्दी खेल',
      asset.title,
      '© Ночь',
      `${asset.id}, version 1`,
      asset.media[0].sha256,
    ];
    for (const words of [...stated, '17.5% of', 'JPY 5000,', '2099-03-01 to 2099-03-31']) expect(text).toContain(words);
    expect(text).not.toContain('Rival');
    expect(await refusedWith(creator.licenses.fileScheduleA(id, {}))).toBe('409 already-exists');

    const approved = await owner.licenses.review(id, approval);
    expect(approved.contracts).toMatchObject([{ name: 'Schedule A', approved: true, scheduleA: 'Current' }]);
    expect(await pdfText(owner.licenses.getScheduleALink(id))).toContain(
      `Term ends ${approved.expiresAt.slice(0, 10)}`,
    );
    expect(await refusedWith(creator.licenses.fileScheduleA(id, {}))).toBe('409 wrong-state');
  });

  it('cannot be approved once the schedule or the assets have changed', async () => {
    const { owner, creator, license } = await dealIn(server, 'Contract');
    const { id, revision } = license;
    const second = await publish(server, owner);
    for (const change of [
      () => creator.licenses.changeSchedule(id, { terms: { revenue: 1 } }),
      () => creator.licenses.addAsset(id, second.id),
    ]) {
      await creator.licenses.fileScheduleA(id, {});
      expect((await change()).contracts[0].scheduleA).toBe('Outdated');
      expect(await refusedWith(owner.licenses.review(id, approval))).toBe('409 submission-missing');
    }
    const { blockedActions } = await owner.licenses.get(id);
    expect(blockedActions).toContainEqual({ action: 'approve', reason: expect.stringMatching(/no longer matches/) });
    expect(await refusedWith(creator.licenses.fileScheduleA(id, { revision }))).toBe('409 stale-revision');

    expect((await fileContract(creator, id)).scheduleA).toBeUndefined();
    expect((await owner.licenses.review(id, approval)).phase).toBe('Development');
  });
});

describe('ODRL', () => {
  const is = (leftOperand: string, operator: string, rightOperand: unknown) => ({
    leftOperand,
    operator,
    rightOperand,
  });
  const time = (value: string | undefined) => ({ '@value': value, '@type': 'xsd:dateTime' });

  it('permits only evaluation, and owes nothing, before the contract', async () => {
    const { creator, asset, license } = await dealIn(server, 'Prototype');
    const agreement = await creator.licenses.getOdrl(license.id);
    expect(agreement).toMatchObject({ conflict: 'prohibit', prohibition: [{ action: 'distribute' }] });
    expect(agreement.permission[0].constraint).toContainEqual(is('purpose', 'eq', 'Evaluation'));
    expect(agreement.obligation).toBeUndefined();

    await creator.licenses.removeAsset(license.id, asset.id);
    expect(await refusedWith(creator.licenses.getOdrl(license.id))).toBe('409 wrong-state');
  });

  it('states the grant, its limits and its duties, up to the time when it ended', async () => {
    const {
      owner,
      creator,
      asset,
      license: started,
    } = await dealIn(server, 'Prototype', { terms: { credit: 'By us' } });
    await creator.licenses.changeSchedule(started.id, {
      terms: {
        revenue: 12.5,
        fixedFee: { amount: 150_000, currency: 'USD' },
        exclusivity: 'Exclusive',
        platforms: [{ name: 'Gaming', criteria: 'Includes', values: ['PC'] }],
        territories: [{ name: 'World', criteria: 'Excludes', values: ['DE'] }],
      },
    });
    const { id, projectId, termStartsAt } = await advance(owner, creator, started, 'Production');
    const { endedAt } = await owner.licenses.setStatus(id, { status: 'Revoked' });
    const [assigner, assignee] = [owner, creator].map(({ accountId }) => ({ uid: `urn:licet:account:${accountId}` }));
    const paying = (leftOperand: string, value: string) => ({
      assignee,
      action: [{ 'rdf:value': { '@id': 'odrl:compensate' }, refinement: [is(leftOperand, 'eq', { '@value': value })] }],
    });

    const agreement = await owner.licenses.getOdrl(id);
    expect(agreement).toMatchObject({
      '@context': 'http://www.w3.org/ns/odrl.jsonld',
      '@type': 'Agreement',
      uid: `urn:licet:license:${id}`,
      permission: [
        {
          assigner,
          assignee,
          target: { uid: `urn:licet:asset:${asset.id}:1` },
          action: 'use',
          duty: [{ action: 'attribute', attributedParty: assigner, 'dct:description': 'By us' }],
          constraint: [
            is('product', 'eq', { '@id': `urn:licet:project:${projectId}` }),
            is('purpose', 'eq', 'Games'),
            is('dateTime', 'gteq', time(termStartsAt)),
            is('dateTime', 'lt', time(endedAt)),
            is('spatial', 'isNoneOf', [{ '@id': 'https://www.iso.org/obp/ui/#iso:code:3166:DE' }]),
            is('deliveryChannel', 'eq', 'Gaming'),
            is('systemDevice', 'isAnyOf', ['PC']),
          ],
        },
      ],
      obligation: [
        paying('percentage', '12.5'),
        paying('payAmount', '1500.00'),
        { action: 'ensureExclusivity', assignee: assigner },
      ],
    });
    expect(agreement.prohibition).toBeUndefined();
    expect(await (await fetch((await creator.licenses.getOdrlLink(id)).url)).json()).toEqual(agreement);
  });
});

describe('a list as CSV', () => {
  it('takes every filter of its list', () => {
    const parameters = (path: keyof typeof contract.paths) =>
      JSON.stringify(contract.paths[path]).match(/parameters\/\w+/g) ?? [];
    const filters = (path: keyof typeof contract.paths) =>
      parameters(path).filter((name) => !/\/(count|lastId|from)$/.test(name));
    expect(filters('/licenses/party/{party}')).not.toEqual([]);
    expect(parameters('/licenses/party/{party}/csv')).toEqual(filters('/licenses/party/{party}'));
    expect(parameters('/project/list/csv')).toEqual(filters('/project/list/licensee'));
  });

  it("filters and sorts as the list does, keeps text as text, and holds nothing of another licensor's", async () => {
    const { owner, creator, asset, license, projectId } = await dealIn(server, 'Contract', { title: '=SUM(A1)' });
    await requestLicense(
      creator,
      await publish(server, await signUp(server, 'Rival'), { title: '龍, "café"' }),
      projectId,
    );
    await creator.licenses.changeSchedule(license.id, { terms: { fixedFee: { amount: 123_450, currency: 'USD' } } });

    const sorted = await csvRows(creator.licenses.getCsvLink('Licensee', { sortField: 'licensor', sortOrder: 'desc' }));
    expect(sorted).toMatchObject([
      { Licensor: 'Test Owner', Assets: `'${asset.title}`, 'Fixed fee': '1234.5', 'License ID': license.id },
      { Licensor: 'Rival', Assets: '龍, "café"', 'Display status': 'Requested' },
    ]);
    expect(await csvRows(creator.licenses.getCsvLink('Licensee', { search: 'cafe' }))).toEqual([sorted[1]]);
    expect(await csvRows(owner.licenses.getCsvLink('Licensor'))).toEqual([sorted[0]]);
    expect(await csvRows(owner.projects.getCsvLink({ role: 'Licensor' }))).toMatchObject([
      { Licensors: 'Test Owner', Assets: "'=SUM(A1)", Phase: 'Contract' },
    ]);
    expect(await csvRows(creator.projects.getCsvLink({ phase: ['Contract'] }))).toEqual([]);
  });

  it('goes on past the first page', async () => {
    const creator = await signUp(server);
    const { db } = server.services;
    const { id } = await creator.projects.create({ name: 'One of many', useCase: 'Games' });
    const [project] = await db('projects').where({ id });
    await db('projects').insert(Array.from({ length: 100 }, (_, n) => ({ ...project, id: `${id}${n}` })));
    expect(new Set((await csvRows(creator.projects.getCsvLink())).map((row) => row['Project ID'])).size).toBe(101);
  });
});

it("stops an export's link when its maker loses the role, and sweeps the file", async () => {
  const admin = await foundStudio(server);
  const viewer = await joinStudio(server, admin, 'viewer');
  const { id } = await requestLicense(admin, await publish(server, await signUp(server)));
  const { db, storage } = server.services;
  const { url } = await viewer.licenses.getOdrlLink(id);
  await db('memberships').where({ user_id: viewer.userId }).update({ role: 'uploader' });
  expect((await fetch(url)).status).toBe(403);

  const [file] = await db('upload_holds').where({ account_id: admin.accountId }).pluck('id');
  expect(await storage.size(contentKey(file))).toBeGreaterThan(0);
  server.advanceClock(3 * HOUR);
  await server.settle();
  await expect(storage.size(contentKey(file))).rejects.toThrow();
});
