import { expect, test } from 'vitest';
import { storeEvents } from '../src/features/trace-events/store-events';
import { DAY } from '../src/platform/clock';
import { transact } from '../src/platform/transaction';
import { product } from './support/deals';
import { type Person, password, signUp } from './support/people';
import { refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';
import { launchedProject } from './support/trace-events';

const server = useServer();

async function voidNotices(person: Person) {
  await server.settle();
  return (await person.notifications.list()).results.filter(({ kind }) => kind === 'events-voided');
}

test('a licensor is told of a void, with its reason, only as far as it may see the events', async () => {
  const { owner, rival, creator, trace, stream, projectId, sale, use, asset, rivalAsset, at } =
    await launchedProject(server);
  await trace.report({
    events: [
      use('own', asset.id, { quantity: 3 }),
      use('rival 1', rivalAsset.id, { quantity: 50 }),
      use('rival 2', rivalAsset.id, { occurredAt: at(-DAY) }),
      sale('billed', 900),
      sale('before the term', 70, { occurredAt: at(-DAY) }),
    ],
  });
  const secret = await creator.traceEvents.void({ ...stream, selection: { ids: ['rival 2'] }, reason: 'Secret' });
  const selection = { occurredFrom: at(-DAY).slice(0, 10), occurredTo: at().slice(0, 10) };
  const preview = await creator.traceEvents.previewVoid({ ...stream, selection });
  expect(preview.totals).toMatchObject({ events: 4, usage: 53, revenue: [{ currency: 'USD', amount: 970 }] });
  expect(preview.licensors.map(({ id }) => id).sort()).toEqual([owner.accountId, rival.accountId].sort());

  await trace.report({ events: [sale('after the preview', 1)] });
  const reason = 'Sent from staging';
  const made = await creator.traceEvents.void({ ...stream, selection, reason, asOfRevision: preview.revision });
  expect(made).toMatchObject({ totals: preview.totals, selection });

  const totals = { events: 2, usage: 3, revenue: [{ currency: 'USD', amount: 900 }] };
  expect((await owner.traceEvents.listVoids({ projectId })).results).toEqual([
    { ...made, selection: undefined, totals: { ...totals, firstOccurredAt: at(), lastOccurredAt: at() } },
  ]);
  expect((await owner.traceEvents.list({ projectId, voidId: made.id })).results).toMatchObject([
    { id: 'own', voided: { reason } },
    { id: 'billed', voided: { reason } },
  ]);
  expect(await refusedWith(owner.traceEvents.list({ projectId, voidId: secret.id }))).toBe('404 not-found');
  expect(await voidNotices(owner)).toMatchObject([
    { message: 'Test Creator voided 2 Launch events of Test project. “Sent from staging”' },
  ]);
  expect(JSON.stringify(await owner.audit.listForAccount())).not.toMatch(/Secret|4 Launch/);
  expect([(await voidNotices(rival)).length, (await voidNotices(creator)).length]).toEqual([2, 0]);
  expect((await creator.traceEvents.listVoids({ projectId })).hits).toBe(2);
});

test('a voided id stays taken, and earlier revisions still read as they did', async () => {
  const { owner, creator, license, trace, stream, projectId, sale } = await launchedProject(server);
  await trace.report({ events: [sale('wrong', 5000), sale('right', 100)] });
  const mistake = { ...stream, selection: { ids: ['wrong'] }, reason: 'A zero too many' };
  const voids = await Promise.allSettled([1, 2].map(() => creator.traceEvents.void(mistake)));
  expect(voids.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await refusedWith(creator.traceEvents.void(mistake))).toBe('409 wrong-state');

  expect(await trace.report({ events: [sale('wrong', 5000), sale('wrong', 500), sale('corrected', 500)] })).toEqual({
    accepted: 1,
    duplicates: 1,
    rejected: [{ id: 'wrong', code: 'id-conflict', message: expect.stringContaining('voided') }],
  });
  expect((await owner.reports.getLicenseTotals(license.id)).revenue).toMatchObject([{ amount: 600 }]);

  const seen = async (filters: object) =>
    (await owner.traceEvents.list({ projectId, ...filters })).results.map(({ id, voided }) => (voided ? `-${id}` : id));
  expect(await seen({})).toEqual(['-wrong', 'right', 'corrected']);
  expect(await seen({ voided: true })).toEqual(['-wrong']);
  expect(await seen({ asOfRevision: 1, voided: false })).toEqual(['wrong', 'right']);
  expect(await seen({ asOfRevision: 2, voided: false })).toEqual(['right']);
  expect(await seen({ sinceRevision: 1, asOfRevision: 2 })).toEqual(['-wrong']);
  expect(await seen({ sinceRevision: 2 })).toEqual(['corrected']);
});

test('an import shares its ids with the API, and is voided alone', async () => {
  const creator = await signUp(server);
  const { id: projectId } = await creator.projects.create({ name: 'Bare project', useCase: 'Games' });
  const stream = { projectId, environment: 'Launch' } as const;
  const [sent, occurredAt] = [{ type: 'revenue', amount: 5, currency: 'USD' } as const, '2024-05-06T00:00:00Z'];
  const { report } = await product(server, creator, projectId);
  await report({ events: [{ ...sent, id: 'sent', occurredAt }] });
  const blank = { asset_id: null, quantity: null, platform: null, territory: null, url: null };
  const rows = ['sent', 'filed'].map((id) => ({ ...sent, ...blank, id, occurred_at: Date.parse(occurredAt) }));
  const outcomes = await transact(server.services, (change) =>
    storeEvents(change, { project_id: projectId, environment: 'Launch' }, rows, 'import-1'),
  );
  expect(outcomes).toEqual(['duplicate', 'accepted']);

  const refused = (selection: object, reason = 'Wrong file') =>
    refusedField(creator.traceEvents.void({ ...stream, selection, reason }));
  expect(await refused({})).toBe('/selection');
  expect(await refused({ ids: ['sent'], importId: 'import-1' })).toBe('/selection');
  expect(await refused({ ids: ['sent', 'Filed'] })).toBe('/selection/ids/1');
  expect(await refused({ occurredFrom: '2024-05-06' })).toBe('/selection/occurredTo');
  expect(await refused({ occurredFrom: '2024-05-06', occurredTo: '2024-05-05' })).toBe('/selection/occurredTo');
  expect(await refused({ ids: ['sent'] }, '    ')).toBe('/reason');

  await creator.traceEvents.void({ ...stream, selection: { importId: 'import-1' }, reason: 'Wrong file' });
  expect((await creator.traceEvents.list({ projectId, voided: true })).results).toMatchObject([
    { id: 'filed', importId: 'import-1', allowedActions: [] },
  ]);

  const exported = await (await fetch((await creator.account.exportData()).url)).json();
  expect(exported).toMatchObject({ voids: [{ reason: 'Wrong file' }], traceEvents: [{ voidedIn: 3 }, { id: 'sent' }] });
  await creator.account.close({ currentPassword: password });
  for (const table of [
    'trace_streams',
    'trace_events',
    'trace_rollups',
    'trace_batch_sums',
    'trace_voids',
    'trace_void_totals',
  ])
    expect(await server.services.db(table).where({ project_id: projectId })).toEqual([]);
});
