import { join } from 'node:path';
import { expect, it } from 'vitest';
import { dealIn, product } from '../../server/test/support/deals';
import { useServer } from '../../server/test/support/server';
import { folderWith, quickTerminal } from './support';

const server = useServer();

it('reports events from a file or stdin, and sends nothing of input that is broken', async () => {
  const { creator, projectId } = await dealIn(server, 'Prototype');
  const { clientId, clientSecret } = (await product(server, creator, projectId)).key.credentials;
  const env = { LICET_URL: server.origin, LICET_CLIENT_ID: clientId, LICET_CLIENT_SECRET: clientSecret };
  const { run, json } = await quickTerminal(env);
  const use = (id: string) => ({ id, type: 'usage', occurredAt: '2025-03-01T09:30:00Z' });
  const lines = (...events: object[]) => events.map((event) => `${JSON.stringify(event)}\r\n`).join('');

  const broken = await run(['trace', 'report'], `${lines(use('a'))}{"id":`);
  expect([broken.code, broken.stderr]).toEqual([2, 'Nothing was sent, because line 2 is not JSON.\n']);
  const piped = await run(['trace', 'report'], lines(use('a'), { ...use('b'), assetId: 'unlicensed' }));
  expect(piped.code).toBe(1);
  expect(piped.stdout).toMatch(/b +asset-not-licensed.*1 accepted, 0 already counted, 1 rejected/s);

  const folder = await folderWith({ 'events.json': JSON.stringify({ events: [use('a'), use('c')] }, null, 2) });
  const receipt = { accepted: 1, duplicates: 1, rejected: [] };
  expect(await json(['trace', 'report', join(folder, 'events.json')])).toEqual({ code: 0, data: receipt });
});

it('previews, imports, lists and voids revenue', async () => {
  const { creator, projectId } = await dealIn(server, 'Prototype');
  const { run, json } = await quickTerminal({ LICET_URL: server.origin, LICET_TOKEN: creator.token() });
  const folder = await folderWith({
    'sales.csv': 'Date;Gross;Net\n03/04/2025;2.000,00;1.234,50\nTotal;2.000,00;1.234,50',
  });
  const project = ['--project', projectId];
  const send = [
    'trace',
    'import',
    join(folder, 'sales.csv'),
    ...project,
    '--column',
    'amount=Net',
    '--currency',
    'EUR',
  ];

  const doubtful = await run(send);
  expect([doubtful.code, doubtful.stderr]).toEqual([1, 'Nothing was imported. Add --date-order.\n']);
  expect(doubtful.stdout).toMatch(/2 +Date +03\/04\/2025 +ambiguous-date/);
  expect((await run([...send, '--date-order', 'dmy', '--dry-run'])).stdout).toMatch(/2025-04-03\S+ +1234.50 EUR +new/);
  const made = (await json([...send, '--date-order', 'dmy'])).data.import;
  expect(made.counts).toMatchObject({ accepted: 1, skipped: 1 });

  const cancel = ['trace', 'void', ...project, '--import', made.id, '--reason', 'Wrong month'];
  expect((await run(cancel)).code).toBe(2);
  expect((await run([...cancel, '--yes'])).stdout).toBe('Voided 1 event (1234.50 EUR).\n');
  expect((await run(['trace', 'events', ...project])).stdout).toMatch(/1234.50 EUR +Voided: Wrong month/);
  expect((await run(['trace', 'imports', ...project])).stdout).toMatch(/sales.csv +Wrong month/);
});
