import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, it } from 'vitest';
import { dealIn } from '../../server/test/support/deals';
import { useServer } from '../../server/test/support/server';
import { folderWith, quickTerminal } from './support';

const server = useServer();

it('saves certificates, and checks them through the server or the chain without signing in', async () => {
  const { owner, creator, license } = await dealIn(server, 'Production');
  await server.settle();
  const holder = await quickTerminal({ LICET_URL: server.origin, LICET_TOKEN: creator.token() });
  const [visitor, offline] = [await quickTerminal({ LICET_URL: server.origin }), await quickTerminal({})];
  const pdf = path.join(await folderWith(), 'certificate.pdf');
  const { registry, signer } = await owner.ledger.get();
  const trusted = ['--rpc', server.services.chain.rpcUrl ?? '', '--registry', registry, '--signer', signer];

  const { data: records } = await holder.json(['licenses', 'records', license.id]);
  const granted = await holder.run(['licenses', 'certificate', license.id, '--record', records.results[1].hash]);
  await holder.run(['licenses', 'certificate', license.id, '--pdf', pdf]);

  expect(await visitor.run(['verify', '-'], granted.stdout)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('The license is in force.\nA later record supersedes this one.'),
  });
  expect(await offline.run(['verify', pdf, ...trusted])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Every byte of this PDF.*\nCurrent status was not checked[^]*Test Owner/),
  });
  expect(await offline.json(['verify', pdf, ...trusted.slice(0, -1), registry])).toMatchObject({
    code: 1,
    data: { holds: false, fault: { code: 'other-signer' } },
  });
  expect(await offline.run(['verify', pdf, ...trusted.slice(0, 2)])).toMatchObject({ code: 2 });
  // The server is no chain node.
  expect(await offline.run(['verify', pdf, ...trusted, '--rpc', `${server.origin}/api/rpc`])).toMatchObject({
    code: 4,
  });

  const bytes = await readFile(pdf);
  bytes[bytes.length >> 1] ^= 1;
  await writeFile(pdf, bytes);
  expect(await visitor.run(['verify', pdf])).toMatchObject({ code: 1, stdout: expect.stringContaining('not hold') });
});
