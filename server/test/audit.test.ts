import { createHash } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BEFORE_FIRST, entryHash } from '../src/features/audit/chain';
import { protectTables } from '../src/platform/database/append-only';
import { dealIn, publish, requestLicense } from './support/deals';
import { csvRows } from './support/exports';
import { foundStudio, joinStudio, password, signUp } from './support/people';
import { useServer } from './support/server';

const server = useServer();

describe('a trail', () => {
  it('names the person and the account, alike for both parties, page by page', async () => {
    const [studio, creator] = [await foundStudio(server, 'Harbour Studio'), await signUp(server)];
    const manager = await joinStudio(server, studio, 'manager', await signUp(server, 'Test Manager'));
    const { id } = await requestLicense(creator, await publish(server, studio));
    await manager.licenses.changeSchedule(id, { terms: { termOfContractInMonths: 24 }, comment: 'Longer' });
    await server.settle();

    const paged = [];
    for await (const entry of creator.audit.listForLicense(id, { count: 3 })) paged.push(entry);
    expect(paged.map(({ number }) => number)).toEqual([4, 3, 2, 1]);
    expect(paged[0]).toMatchObject({
      action: 'License schedule changed',
      details: [expect.stringMatching(/^Term: 24 months.*was: 12 months/), '“Longer”'],
      user: { displayName: 'Test Manager' },
      account: { displayName: 'Harbour Studio' },
    });
    expect((await studio.audit.listForLicense(id)).results).toEqual(paged);
    expect((await studio.audit.listForLicense(id, { from: 3 })).results).toEqual(paged.slice(3));
    expect(await studio.audit.verifyForLicense(id)).toEqual({
      intact: true,
      entries: 4,
      latestHash: paged[0].hash,
      appendOnly: true,
    });
    // A member's sign-ins are their own.
    expect((await csvRows(studio.audit.getCsvLinkForAccount())).map((row) => row.Type)).not.toContain(
      'account.signed_in',
    );
  });

  it('can be checked from its CSV alone, in which text stays text', async () => {
    const { creator, license } = await dealIn(server, 'Prototype', { title: '=SUM(A1)' });
    await Promise.all(Array.from({ length: 100 }, (_, n) => creator.licenses.comment(license.id, { comment: `${n}` })));
    await server.settle();
    const rows = await csvRows(creator.audit.getCsvLinkForLicense(license.id));
    expect([rows.length, rows[2].Details]).toEqual([103, "'=SUM(A1)"]);

    const hashed = [
      'Trail ID',
      'Number',
      'Time',
      'Event ID',
      'Type',
      'Subject ID',
      'Account ID',
      'Person ID',
      'API key ID',
      'Data hash',
    ];
    let hash = '0'.repeat(64);
    for (const row of rows) {
      hash = createHash('sha256')
        .update([hash, ...hashed.map((column) => row[column])].join('\n'))
        .digest('hex');
      expect(row.Hash).toBe(hash);
    }
    expect(await creator.audit.verifyForLicense(license.id, { knownHash: rows[50].Hash })).toMatchObject({
      intact: true,
      latestHash: hash,
    });
  });

  it("gives a licensor nothing of another licensor's", async () => {
    const { owner, creator, asset, projectId } = await dealIn(server, 'Prototype');
    const rival = await signUp(server, 'Rival');
    const rivals = await publish(server, rival, { title: 'Rival art' });
    const { id } = await requestLicense(creator, rivals, projectId);
    await creator.downloads.prepare({ projectId, assets: [asset.id, rivals.id] });
    await server.settle();

    const seen = JSON.stringify(await csvRows(owner.audit.getCsvLinkForAccount()));
    for (const secret of [id, rival.accountId, rivals.id, 'Rival', 'download']) expect(seen).not.toContain(secret);
    expect(JSON.stringify(await csvRows(creator.audit.getCsvLinkForAccount()))).toMatch(
      /Rival art.*download.requested/,
    );
  });

  it('stays whole when an account closes, without its name', async () => {
    const { owner, creator, license } = await dealIn(server, 'Prototype');
    await creator.licenses.setStatus(license.id, { status: 'Cancelled' });
    await creator.account.close({ currentPassword: password });
    await server.settle();
    const rows = await csvRows(owner.audit.getCsvLinkForLicense(license.id));
    expect(new Set(rows.map((row) => row.Person))).toEqual(new Set(['Closed account']));
    expect(await owner.audit.verifyForAccount()).toMatchObject({ intact: true });
  });
});

it('cannot be changed in the database, and shows each change made after that guard was taken away', async () => {
  const { db } = server.services;
  const { owner, license } = await dealIn(server, 'Contract');
  await server.settle();
  const entries = await db('audit_entries').where({ trail_id: license.id }).orderBy('number');
  const entry = (number: number) => db('audit_entries').where({ trail_id: license.id, number });
  const event = () => db('events').where({ position: entries[2].position });
  for (const change of [
    entry(1).update({ type: 'x' }),
    entry(1).delete(),
    event().update({ data: '{}' }),
    event().delete(),
  ])
    await expect(change).rejects.toThrow(/append-only/);

  onTestFinished(() => protectTables(db));
  for (const table of ['audit_entries', 'events'])
    for (const statement of ['update', 'delete']) await db.raw(`drop trigger ${table}_no_${statement}`);
  const check = () => owner.audit.verifyForLicense(license.id, { knownHash: entries.at(-1)?.hash });
  expect(await check()).toMatchObject({ intact: true, appendOnly: false });

  await entry(entries.length).delete();
  expect((await check()).fault).toMatch(/cut off/);
  await event().update({ data: '{}' });
  expect((await check()).fault).toBe('The event behind entry 3 was altered or removed.');
  await entry(2).delete();
  expect((await check()).fault).toBe('Entry 2 is missing.');
  // Its hash is worked out anew, which leaves only the seal to tell.
  const forged = { ...entries[0], user_id: owner.userId };
  await entry(1).update({ ...forged, hash: entryHash(BEFORE_FIRST, forged) });
  expect(await check()).toMatchObject({ intact: false, entries: 0, fault: 'Entry 1 was altered.' });
});
