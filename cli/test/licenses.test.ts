import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fileContract, publish } from '../../server/test/support/deals';
import { signUp } from '../../server/test/support/people';
import { samplePdf, samplePng } from '../../sdk/examples/sample-files';
import { useServer } from '../../server/test/support/server';
import { terminalOf } from './support';

const server = useServer();

async function party() {
  const licet = await signUp(server);
  return { licet, ...(await terminalOf(server, licet)) };
}

/** A license whose prototype waits for the studio. */
async function submittedLicense() {
  const [studio, creator] = [await party(), await party()];
  const { path } = await studio.licet.files.upload(new File([samplePng(20, 20)], 'harbour.png'));
  const asset = await studio.licet.assets.set({
    type: 'Image',
    title: 'Harbour',
    visibility: 'Public',
    newMedia: [{ path }],
    terms: { useCases: ['Games'] },
  });
  await studio.licet.assets.waitUntilPublished(asset.id);
  const project = await creator.licet.projects.create({ name: 'Lantern Quest', useCase: 'Games' });
  const { id } = await creator.licet.licenses.create({ project: project.id, licensor: asset.owner.id });
  await creator.licet.licenses.acceptTerms(id, 'default');
  await creator.licet.licenses.addAsset(id, asset.id);
  await creator.licet.projects.addLink(project.id, { type: 'Prototype', url: 'https://example.com/prototype' });
  return { studio, creator, id, asset };
}

it('lists a license for both parties, and shows the reviewer what was submitted', async () => {
  const { studio, creator, id } = await submittedLicense();
  expect((await studio.run(['licenses', 'inbox'])).stdout).toMatch(
    new RegExp(`\\dm +Prototype review +${id} +Lantern`),
  );
  expect((await creator.run(['licenses', 'inbox'])).stdout).toBe('Nothing waits for you.\n');
  const found = async (...filters: string[]) => (await studio.json(['licenses', 'list', ...filters])).data.results;
  expect(
    await found('--search', 'LÁNTERN', '--status', 'active', '--status', 'Tentative', '--sort', 'title'),
  ).toMatchObject([{ id, role: 'Licensor' }]);
  expect(await found('--search', 'dragon')).toEqual([]);
  expect(await found('--review', 'Denied')).toEqual([]);
  expect((await creator.run(['licenses', 'list'])).stdout).toMatch(/Tentative +Prototype +Submitted +Lantern Quest/);
  expect((await creator.json(['licenses', 'list', '--role', 'Licensor'])).data.results).toEqual([]);
  expect((await studio.run(['licenses', 'get', id])).stdout).toContain('https://example.com/prototype');
});

it('reviews a license, unless it has changed since the given revision', async () => {
  const { studio, id } = await submittedLicense();
  const review = (...options: string[]) => studio.json(['licenses', 'review', id, ...options]);
  const { revision } = (await studio.json(['licenses', 'get', id])).data;

  expect((await review()).code).toBe(2);
  expect((await review('--deny', '--phase', 'Prototype', '--comment', 'No credit.')).data).toMatchObject({
    reviewState: 'Denied',
    reviews: [{ comment: 'No credit.' }],
  });
  expect(await review('--approve', '--yes', '--revision', String(revision))).toMatchObject({
    code: 1,
    data: { error: { code: 'stale-revision' } },
  });
  expect(await review('--approve', '--yes', '--phase', 'Prototype')).toMatchObject({
    code: 0,
    data: { phase: 'Contract' },
  });
});

it('revokes only with --yes when nobody can be asked', async () => {
  const { studio, id } = await submittedLicense();
  expect(await studio.run(['licenses', 'revoke', id])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--yes'),
  });
  expect((await studio.licet.licenses.get(id)).status).toBe('Tentative');
  expect(await studio.json(['licenses', 'revoke', id, '--yes', '--reason', 'Out of territory.'])).toMatchObject({
    code: 0,
    data: { status: 'Revoked', endReason: 'Out of territory.' },
  });
});

it('negotiates a schedule, amends the license, and revokes its one asset', async () => {
  const { studio, creator, id } = await submittedLicense();
  const file = join(server.dataDir, 'terms.json');
  await writeFile(
    file,
    '\ufeff{ "revenueBasis": "Net", "fixedFee": { "amount": 150000, "currency": "USD" } }\r\n',
    'utf16le',
  );
  const { data: offered } = await studio.json(['licenses', 'schedule', id, '--share', '17.5%', '--terms', file]);
  expect(offered.terms).toMatchObject({ revenue: 17.5, revenueBasis: 'Net' });
  const accepted = await creator.run(['licenses', 'schedule', id, '--accept', String(offered.revision)]);
  expect(accepted.stdout).toMatch(/revenue:? +17.5/);
  expect(accepted.stdout).toMatch(/fixedFee +1500.00 USD/);
  expect(accepted.stdout).not.toContain('Waits for');
  expect((await studio.json(['licenses', 'extend', id, '5'])).data.expiresAt > offered.expiresAt).toBe(true);
  expect((await creator.json(['licenses', 'comment', id, 'Thanks'])).data.comment).toBe('Thanks');

  await fileContract(creator.licet, id);
  for (const phase of ['Prototype', 'Contract'] as const)
    await studio.licet.licenses.review(id, { phase, outcome: 'Approved' });
  const { data: proposal } = await creator.json(['licenses', 'amendments', 'propose', id, '--months', '24']);
  const answer = await studio.run(['licenses', 'amendments', 'accept', id, proposal.id, '--yes']);
  expect(answer.stdout).toMatch(/\(Accepted\)[^]*termOfContractInMonths:? +12 -> 24/);
  const revoked = await studio.json(['licenses', 'revoke', id, '--yes', '--asset', offered.assetIds[0]]);
  expect(revoked.data).toMatchObject({ status: 'Revoked', assets: [{ status: 'Revoked' }] });
});

it('requests an asset only once its terms are accepted, and submits its prototype', async () => {
  const { creator, asset } = await submittedLicense();
  const request = ['licenses', 'request', asset.id, '--use-case', 'games', '--description', 'A sailing game'];
  const { stderr } = await creator.run(request);
  expect(stderr).toMatch(/Terms of service.*revision 1[^]*add --accept-terms/);
  expect((await creator.licet.licenses.list('Licensee')).hits).toBe(1);

  const { data } = await creator.json([...request, '--accept-terms']);
  expect(data).toMatchObject({ name: 'Harbour for Games', assetId: asset.id, displayStatus: 'Requested' });
  expect((await creator.run([...request, '--accept-terms'])).stdout).toContain(data.id);
  expect((await creator.run(['licenses', 'submit', data.id, '--prototype', 'example.com/sail'])).stdout).toBe(
    'Submitted http://example.com/sail for "Harbour for Games".\n',
  );
});

it('cannot approve the next phase by running one review twice', async () => {
  const { studio, creator, id } = await submittedLicense();
  await fileContract(creator.licet, id);
  const approve = ['licenses', 'review', id, '--approve'];
  for (const unpinned of [approve, [...approve, '--yes']])
    expect(await studio.run(unpinned)).toMatchObject({ code: 2, stderr: expect.stringContaining('--phase') });
  expect((await studio.run([...approve, '--yes'], undefined, { columns: 80 })).code).toBe(2);

  const pinned = [...approve, '--phase', 'prototype', '--yes'];
  expect([(await studio.run(pinned)).code, (await studio.run(pinned)).code]).toEqual([0, 1]);
  expect((await studio.licet.licenses.get(id)).phase).toBe('Contract');

  const answering = (answer: string) => studio.run(approve, undefined, { columns: 80, answers: [answer] });
  expect(await answering('\u0003')).toMatchObject({
    code: 130,
    stderr: expect.stringContaining('Approve Contract of'),
  });
  expect((await answering('y')).stdout).toContain('in Development');
});

it('links assets of two owners once their terms are accepted, and an owner decides on a Pending one', async () => {
  const [studio, artist, creator] = [await party(), await party(), await party()];
  const open = await publish(server, studio.licet);
  const guarded = await publish(server, artist.licet, { terms: { evaluationNeedsApproval: true } });
  const unfit = await publish(server, artist.licet, { terms: { useCases: ['Apps'] } });
  const { data: project } = await creator.json(['projects', 'create', 'Lantern Quest', '--use-case', 'games']);
  const link = ['projects', 'link', project.id, '--asset', open.id, '--asset', guarded.id];

  expect((await creator.run(link)).stderr).toMatch(/Terms of service[^]*add --accept-terms/);
  expect((await creator.run([...link, '--asset', unfit.id, '--accept-terms'])).stderr).toContain(
    'allows Apps, not Games',
  );
  expect((await creator.licet.projects.get(project.id)).licenses).toEqual([]);

  const { data } = await creator.json([...link, '--accept-terms']);
  expect(data.results).toMatchObject([{ status: 'Approved' }, { status: 'Pending' }]);
  expect((await creator.json(link)).data.results).toMatchObject([{ assetId: open.id }, { assetId: guarded.id }]);
  expect((await artist.json(['projects', 'list'])).data.results).toMatchObject([{ id: project.id, role: 'Licensor' }]);

  const download = ['assets', 'download', guarded.id];
  expect((await creator.run(download)).stderr).toContain('does not allow a download now');
  await artist.run(['licenses', 'review', data.results[1].licenseId, '--asset', guarded.id, '--approve', '--yes']);
  expect((await creator.run(download)).stdout).toBe('Saved picture.png.\n');

  const { data: demo } = await creator.json(['projects', 'link', project.id, '--prototype', 'example.com/demo']);
  await creator.run(['projects', 'unlink', project.id, '--link', demo.id, '--yes']);
  await creator.run(['projects', 'unlink', project.id, '--asset', open.id, '--yes']);
  expect(await creator.licet.projects.get(project.id)).toMatchObject({ links: [], assets: [{ assetId: guarded.id }] });
});

it('files only a PDF as a contract, and fetches the newest by its own name', async () => {
  const { studio, creator, id } = await submittedLicense();
  const upload = async (name: string, content: Uint8Array | string) => {
    await writeFile(join(creator.cwd, name), content);
    return creator.run(['licenses', 'contracts', 'upload', id, name]);
  };
  expect(await upload('notes.pdf', 'text')).toMatchObject({ code: 1, stderr: expect.stringContaining('PDF') });
  await upload('draft.pdf', samplePdf('Draft'));
  await upload('契約 #2.PDF', samplePdf('Signed'));
  expect((await studio.run(['licenses', 'contracts', 'list', id])).stdout).toMatch(
    /Filed +契約 #2.PDF\n.*draft.pdf\n$/,
  );
  await studio.run(['licenses', 'contracts', 'download', id]);
  expect(await readFile(join(studio.cwd, '契約 #2.PDF'))).toEqual(Buffer.from(samplePdf('Signed')));
});
