import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { dealIn } from '../../server/test/support/deals';
import { useServer } from '../../server/test/support/server';
import { unzip } from '../../server/test/support/zip';
import { folderWith, quickTerminal } from './support';

const server = useServer();

async function creatorAtTerminal() {
  const { creator, license } = await dealIn(server, 'Contract');
  await server.settle();
  return { id: license.id, ...(await quickTerminal({ LICET_URL: server.origin, LICET_TOKEN: creator.token() })) };
}

it('saves the ZIP and the list, and replaces no file unasked', async () => {
  const { id, run } = await creatorAtTerminal();
  const folder = await folderWith({ 'list.csv': 'mine' });
  const [zip, csv] = [join(folder, 'art.zip'), join(folder, 'list.csv')];
  expect((await run(['licenses', 'download', id, '-o', zip])).code).toBe(0);
  expect([...(await unzip(await readFile(zip))).keys()]).toContain('Test picture/picture.png');

  const exportList = ['licenses', 'list', '--role', 'Licensee', '--csv', csv];
  expect([(await run(exportList)).code, await readFile(csv, 'utf8')]).toEqual([2, 'mine']);
  await run([...exportList, '--force']);
  expect(await readFile(csv, 'utf8')).toContain(id);
  expect((await readdir(folder)).sort()).toEqual(['art.zip', 'list.csv']);
});

it('files the Schedule A, prints ODRL, and shows and checks the audit trail', async () => {
  const { id, run, json } = await creatorAtTerminal();
  expect((await json(['licenses', 'schedule-a', id, '--as-contract'])).data).toMatchObject({ scheduleA: 'Current' });
  expect(JSON.parse((await run(['licenses', 'odrl', id])).stdout).uid).toBe(`urn:licet:license:${id}`);
  expect((await run(['audit', id])).stdout).toMatch(/Test Owner +License reviewed +Prototype: Approved/);
  expect(await json(['audit', id, '--known-hash', 'f'.repeat(64)])).toMatchObject({ code: 1, data: { intact: false } });
});

it('pipes a file that is named -, but not to a terminal', async () => {
  const { id, run, cwd } = await creatorAtTerminal();
  const list = ['licenses', 'list', '--role', 'Licensee', '--csv', '-'];
  expect(await run(list)).toMatchObject({ code: 0, stdout: expect.stringContaining(`"${id}"`) });
  expect([(await run([...list, '--json'])).code, (await run(list, '', { columns: 80 })).code]).toEqual([2, 2]);
  expect(await readdir(cwd)).toEqual([]);
});

it('finds a use case however it is typed, and says when there is none of that name', async () => {
  const { run, json } = await creatorAtTerminal();
  expect((await json(['projects', 'list', '--use-case', 'gAMES'])).data.results).toHaveLength(1);
  expect((await run(['assets', 'search', '--use-case', 'Gams'])).stderr).toContain('"Gams" is not a use case.');
});
