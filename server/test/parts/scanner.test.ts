import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { pipeline, Readable } from 'node:stream';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { clamdScanner, findClamd } from '../../src/adapters/scanner/clamd';
import { ScannerAway } from '../../src/adapters/scanner/scanner';
import { MINUTE } from '../../src/platform/clock';
import { createClamd, EICAR } from '../support/clamd';
import { fileContract, publish, requestLicense, submit } from '../support/deals';
import { progressEvents } from '../support/events';
import { fileOf, pdf } from '../support/files';
import { encryptedZip, wavOf, zipOf } from '../support/media';
import { appointOperator } from '../support/operator';
import { type Person, signUp } from '../support/people';
import { useServer } from '../support/server';

const MIB = 1024 * 1024;

const clamd = await createClamd();
beforeAll(() => clamd.start());
afterAll(() => clamd.destroy());
const server = useServer({ env: { CLAMD_ADDRESS: clamd.address, LICET_ALLOW_UNSCANNED: 'false' } });
let owner: Person;
beforeAll(async () => {
  owner = await appointOperator(server);
});

const submitZip = (bytes: Buffer) => submit(server, owner, fileOf(bytes, 'set.zip'), { type: 'Dataset' });
const stopped = (cause: RegExp) => ({
  status: 'Rejected',
  rejection: { reason: 'malware-scanning', message: expect.stringMatching(cause) },
  media: [{ failedStep: 'malware-scanning', scan: 'not-scanned' }],
});
const latestNotice = async () => (await owner.notifications.list()).results[0].title;
const scannerCheck = async () => (await owner.operator.getSetup()).checks.find(({ topic }) => topic === 'scanner');

it('publishes a clean file, and says that it was scanned', async () => {
  expect(await publish(server, owner)).toMatchObject({ status: 'Published', media: [{ scan: 'clean' }] });
  const archive = await submitZip(await zipOf({ 'large.bin': randomBytes(MIB), 'small.txt': 'Hello' }));
  expect(archive).toMatchObject({ status: 'Published', media: [{ scan: 'clean' }] });
  expect((await owner.system.getConfiguration()).limits.scanBytes).toBeLessThan(2048 * MIB);
  expect(await scannerCheck()).toMatchObject({ ok: true, finding: expect.stringContaining(clamd.address) });
});

it('rejects malware before looking at its type, and serves it to nobody', async () => {
  const asset = await submit(server, owner, fileOf(EICAR, 'art.png'));
  expect(asset).toMatchObject(stopped(/art\.png contains malware \(Eicar-Test/));
  expect(asset.rejection?.malware).toContain('Eicar-Test');
  expect(await latestNotice()).toMatch(/rejected for malware$/);
  await expect(owner.files.getOwnedMediaLink(asset.media[0].id)).rejects.toMatchObject({ status: 409 });
  await expect(owner.files.getAssetMediaLink(asset.id, asset.media[0].id)).rejects.toMatchObject({ status: 409 });
  expect(await submitZip(await zipOf({ 'readme.txt': EICAR }))).toMatchObject(stopped(/contains malware/));
});

it('keeps a Published asset as it was when its new file is malware', async () => {
  const { id, media } = await publish(server, owner);
  const { path } = await owner.files.upload(fileOf(EICAR, 'next.png'));
  await owner.assets.set({ id, newMedia: [{ path }], deleteMedia: [media[0].id] });
  await server.settle();
  expect(await owner.assets.get(id)).toMatchObject({ status: 'Published', rejection: { reason: 'malware-scanning' } });
  expect(await (await signUp(server)).assets.get(id)).toMatchObject({ version: 1, media: [{ id: media[0].id }] });
});

it('neither reads captions from malware nor files it as a contract', async () => {
  const refusal = { status: 400, message: expect.stringContaining('contains malware') };
  const { path } = await owner.files.upload(fileOf(EICAR, 'art.jpg'));
  await expect(owner.files.getEmbeddedMetadata({ path })).rejects.toMatchObject(refusal);
  const creator = await signUp(server);
  const license = await requestLicense(creator, await publish(server, owner));
  const contract = fileOf(`%PDF-1.4\n${EICAR}\n%%EOF\n`, 'contract.pdf');
  await expect(fileContract(creator, license.id, contract)).rejects.toMatchObject(refusal);
  expect((await owner.licenses.get(license.id)).contracts).toEqual([]);
});

it.each([
  ['it scans', 200],
  ['it takes', 2000],
])('does not call a file clean that is larger than %s', async (_limit, seconds) => {
  const asset = await submit(server, owner, fileOf(wavOf(seconds), 'long.wav'), { type: 'Audio' });
  expect(asset).toMatchObject(stopped(/too large for the malware scanner/));
  expect(asset.rejection?.malware).toBeUndefined();
  expect(await latestNotice()).toMatch(/rejected$/);
});

it('does not call an archive clean when it cannot see all that is inside', async () => {
  expect(await submitZip(await encryptedZip())).toMatchObject(stopped(/is encrypted/));
  const hidden = await zipOf({ 'padded.bin': Buffer.concat([Buffer.alloc(3 * MIB), Buffer.from(EICAR)]) });
  expect(await submitZip(hidden)).toMatchObject(stopped(/too large/));
  expect(await submitZip(await zipOf({ 'inner.zip': hidden }))).toMatchObject(stopped(/too large/));
});

it('finds clamd at the first of its sockets that answers', async () => {
  expect(await findClamd([`${clamd.socket}.absent`, clamd.socket])).toBe(clamd.socket);
  expect(await findClamd([`${clamd.socket}.absent`])).toBeUndefined();
});

it('does not take a restart of clamd for a file that is too large', async () => {
  // To the scanner, a clamd that is back at once is a connection that breaks while pings are answered.
  let isFirst = true;
  const relay = createServer((caller) => {
    if (isFirst) caller.once('data', () => caller.resetAndDestroy());
    else pipeline(caller, connect(clamd.socket), caller, () => undefined);
    isFirst = false;
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void relay.close());
  await once(relay, 'listening');
  const scanner = clamdScanner(`127.0.0.1:${(relay.address() as AddressInfo).port}`);
  await expect(scanner.scan(Readable.from([randomBytes(MIB)]), MIB)).rejects.toThrow('broke off a scan');
});

it('gives up a scan when clamd is frozen', async () => {
  clamd.signal('SIGSTOP');
  const scan = clamdScanner(clamd.address).scan(Readable.from([randomBytes(100)]), 100);
  await expect(scan.finally(() => clamd.signal('SIGCONT'))).rejects.toBeInstanceOf(ScannerAway);
});

it('keeps files waiting for as long as clamd is down, and publishes them when it is back', async () => {
  const creator = await signUp(server);
  const license = await requestLicense(creator, await publish(server, owner));
  const contract = { name: 'Agreement', path: (await creator.files.upload(pdf())).path };
  await clamd.stop();
  await expect(creator.licenses.addContract(license.id, contract)).rejects.toMatchObject({
    status: 503,
    message: expect.stringContaining('malware scanner'),
  });
  expect((await owner.licenses.get(license.id)).contracts).toEqual([]);
  const { id } = await publish(server, owner);
  for (let round = 0; round < 8; round++) {
    server.advanceClock(60 * MINUTE);
    await server.settle();
  }
  const waitingFor = expect.stringContaining('malware scanner');
  expect(await owner.assets.get(id)).toMatchObject({ status: 'Pending', waitingFor, media: [{ waitingFor }] });
  expect(await progressEvents(server, id)).toBe(1);
  expect(await scannerCheck()).toMatchObject({ ok: false, finding: expect.stringContaining('does not answer') });

  await clamd.start();
  expect(await creator.licenses.addContract(license.id, contract)).toMatchObject({ scan: 'clean' });
  server.advanceClock(MINUTE);
  await server.settle();
  expect(await owner.assets.get(id)).toMatchObject({ status: 'Published', media: [{ scan: 'clean' }] });
  expect(await progressEvents(server, id)).toBe(2);
});
