import type { Certificate, Ledger } from '@licet/sdk';
import { Wallet } from 'ethers';
import fc from 'fast-check';
import { extractText, getDocumentProxy } from 'unpdf';
import { beforeAll, describe, expect, it } from 'vitest';
import { chainWitness } from '../../common/ledger/chain-witness';
import { checkCertificate } from '../../common/ledger/check-certificate';
import { sealPdf } from '../../common/ledger/sealed-pdf';
import { asFile, BOTH_HOLD, bothChecks, signedBy } from './support/chain';
import { dealIn } from './support/deals';
import { type Person, signUp, visitor } from './support/people';
import { useServer } from './support/server';

const TITLE = '龍 "café": <img onerror=x> \\';
const server = useServer();
let deal: Awaited<ReturnType<typeof dealIn>>;
let ledger: Ledger;
let certificate: Certificate;
let pdf: Buffer;

async function download(person: Person, hash: string, format: 'pdf' | 'json') {
  const { url } = await person.ledger.getCertificateLink(hash, { format });
  return Buffer.from(await (await fetch(url)).arrayBuffer());
}

const check = (file: Buffer | string) => bothChecks(server, Buffer.from(file), ledger);
const onChain = (file: Buffer, trusted = ledger) =>
  checkCertificate(file, chainWitness({ ...trusted, rpcUrl: server.services.chain.rpcUrl ?? '' }));
const withByte = (file: Buffer, at: number, byte: number) => Buffer.from(file).fill(byte, at, at + 1);
const bothFail = (code: string) => [1, 2].map(() => ({ holds: false, fault: { code, message: expect.any(String) } }));

beforeAll(async () => {
  deal = await dealIn(server, 'Production', { title: TITLE });
  await server.settle();
  ledger = await visitor(server).ledger.get();
  certificate = await deal.creator.licenses.getCertificate(deal.license.id);
  pdf = await download(deal.creator, certificate.hash, 'pdf');
});

describe('a certificate', () => {
  it('holds for the server and for the chain, and only the server speaks of its status', async () => {
    const [byServer, byChain] = await check(await download(deal.owner, certificate.hash, 'json'));
    const { contracts } = await deal.owner.licenses.get(deal.license.id);

    expect(byChain).toEqual({
      holds: true,
      format: 'json',
      hash: certificate.hash,
      anchoredAt: certificate.anchor.anchoredAt,
      local: true,
      notes: [expect.stringContaining('proves nothing to outsiders')],
      facts: expect.arrayContaining([
        { label: 'Asset', value: `${TITLE} (version 1)` },
        { label: 'Contract', value: `SHA-256 ${contracts[0].sha256}` },
      ]),
      record: certificate.record,
    });
    expect(byServer).toEqual({ ...byChain, inForce: true, superseded: false });
  });

  it('holds however an editor saved it', async () => {
    const indented = JSON.stringify(certificate, null, '\t');
    for (const file of [
      `\ufeff${indented.replaceAll('\n', '\r\n')}\r\n`,
      Buffer.from(`\ufeff${indented}`, 'utf16le'),
      JSON.stringify(Object.fromEntries(Object.entries(certificate).reverse())).replace('龍', '\\u9f8d'),
    ]) {
      expect(await check(file)).toMatchObject(BOTH_HOLD);
    }
  });

  it.each(['json', 'pdf'])('fails when any one byte of its %s is changed, dropped or added', async (format) => {
    const file = format === 'pdf' ? pdf : asFile(certificate);
    const anywhere = fc.noBias(fc.nat(file.length - 1));
    const place = fc.oneof(anywhere, fc.integer({ min: file.length - 200, max: file.length - 1 }));
    const edits = fc.oneof(
      fc.tuple(place, fc.integer({ min: 1, max: 255 })).map(([at, mask]) => withByte(file, at, file[at] ^ mask)),
      place.map((at) => Buffer.concat([file.subarray(0, at), file.subarray(at + 1)])),
      fc
        .tuple(place, fc.constantFrom(...'0aF-.e",'))
        .map(([at, added]) => Buffer.concat([file.subarray(0, at), Buffer.from(added), file.subarray(at)])),
    );
    await fc.assert(
      fc.asyncProperty(edits, async (edited) => !(await onChain(edited)).holds),
      { numRuns: format === 'pdf' ? 150 : 400 },
    );
  });

  it('fails when a hex digit changes case, or its signature is spelled another way', async () => {
    const text = JSON.stringify(certificate);
    const letters = [...text.matchAll(/0x[0-9a-fA-F]{40,}/g)].flatMap(({ index, 0: hex }) => [
      index + 1,
      index + hex.search(/[a-f]/i),
    ]);
    const edits = letters.map(
      (at) => text.slice(0, at) + String.fromCharCode(text.charCodeAt(at) ^ 32) + text.slice(at + 1),
    );
    const sameParity = certificate.signature.endsWith('1b') ? ['00', '2b', '1B'] : ['01', '2c', '1C'];
    edits.push(...sameParity.map((v) => text.replace(certificate.signature, certificate.signature.slice(0, -2) + v)));

    for (const edited of edits) expect(await onChain(Buffer.from(edited))).toMatchObject({ holds: false });
  });

  it.each([
    ['{', '{"approvedBy":"Legal",'],
    ['{', '{"__proto__":{"a":1},'],
    ['"anchor":{', '"anchor":{"note":null,'],
    ['"record":{', '"record":{"__proto__":1,'],
    ['"license":{', '"license":{"status":"Revoked",'],
    ['"license":{', '"license":{"st\\u0061tus":"Revoked",'],
    ['{', '{"record":{"kind":"forged"},'],
    ['"chainId":31337', '"chainId":31337.0000000000000001'],
  ])('fails when %s becomes %s', async (from, to) => {
    expect(await check(JSON.stringify(certificate).replace(from, to))).toEqual(bothFail('altered'));
  });

  it('names what is no certificate at all', async () => {
    const deep = '['.repeat(100_000) + ']'.repeat(100_000);
    for (const file of ['', 'null', '{}', deep, '%PDF-1.7\n%%EOF\n', Buffer.from([0xff, 0xd8, 0xff])]) {
      expect(await check(file)).toEqual(bothFail('unreadable'));
    }
    await expect(visitor(server).ledger.verifyCertificate({ file: 'not base64' })).rejects.toMatchObject({
      status: 400,
    });
  });

  it('is judged by the signer and registry that the verifier trusts, not by those that it names', async () => {
    const other = Wallet.createRandom();
    const resigned = signedBy(other, certificate);
    expect(await check(asFile(resigned))).toEqual(bothFail('other-signer'));

    const elsewhere = signedBy(other, { ...certificate, anchor: { ...certificate.anchor, registry: other.address } });
    for (const registry of [ledger.registry, other.address]) {
      const verdict = await onChain(asFile(elsewhere), { ...ledger, registry, signer: other.address });
      expect(verdict).toMatchObject({ fault: { code: 'not-anchored' } });
    }
  });
});

describe('the PDF', () => {
  it('shows the record, carries the JSON, and holds as a whole', async () => {
    const document = await getDocumentProxy(new Uint8Array(pdf));
    const { text } = await extractText(document, { mergePages: true });
    const { content } = (await document.getAttachments())['certificate.json'];

    for (const shown of ['Test Owner', TITLE, deal.asset.media[0].sha256, 'proves nothing to outsiders']) {
      expect(text).toContain(shown);
    }
    expect(text.replaceAll(/\s/g, '')).toContain(`${server.origin}/ledger/${certificate.hash}`);
    expect(text).not.toContain(certificate.salt.slice(2, 20));
    expect(JSON.parse(Buffer.from(content).toString())).toEqual(certificate);
    expect(await check(pdf)).toMatchObject([
      { holds: true, format: 'pdf', inForce: true },
      { holds: true, format: 'pdf' },
    ]);
  });

  it('fails with other pages around the same attachment, whoever seals it', async () => {
    const edited = Buffer.from(pdf.toString('latin1').replace('/MediaBox [0 0 595', '/MediaBox [0 0 295'), 'latin1');
    const unsealed = Buffer.from(edited.toString('latin1').replace(/%licet-seal .*\n/, ''), 'latin1');
    const resealed = sealPdf(unsealed, (message) => Wallet.createRandom().signMessageSync(message));

    expect(await check(edited)).toEqual(bothFail('altered'));
    expect(await check(resealed)).toEqual(bothFail('altered'));
    expect(await check(unsealed)).toEqual(bothFail('unreadable'));
    expect(await check(Buffer.concat([pdf, Buffer.from('1 0 obj\n<<>>\nendobj\n%%EOF\n')]))).toEqual(
      bothFail('unreadable'),
    );
  });
});

describe('earlier records', () => {
  it('each have a certificate, which holds and says that it is superseded', async () => {
    const { owner, creator, license } = await dealIn(server, 'Production');
    await owner.licenses.setStatus(license.id, { status: 'Revoked' });
    await server.settle();

    const verdicts = [];
    for await (const { hash, kind } of creator.licenses.listRecords(license.id, { count: 2 })) {
      const [{ holds, inForce, superseded, facts }] = await check(asFile(await creator.ledger.getCertificate(hash)));
      verdicts.push([kind, holds, inForce, superseded, facts?.find(({ label }) => label === 'Status then')?.value]);
    }
    expect(verdicts).toEqual([
      ['license.ended', true, false, false, 'Revoked'],
      ['license.activated', true, false, true, 'Active'],
      ['license.granted', true, false, true, expect.stringContaining('not yet cleared for launch')],
    ]);
  });

  it("include an asset's publication, for its owner only", async () => {
    const { owner, creator, asset } = deal;
    const { results } = await owner.assets.listRecords(asset.id);
    expect(results).toMatchObject([{ kind: 'asset.published', version: 1, allowedActions: ['downloadCertificate'] }]);

    const [verdict] = await check(await download(owner, results[0].hash, 'pdf'));
    expect(verdict).toMatchObject({ holds: true, superseded: false, record: { asset: { title: TITLE } } });
    expect(verdict).not.toHaveProperty('inForce');
    await expect(creator.ledger.getCertificate(results[0].hash)).rejects.toMatchObject({ status: 403 });
    await expect((await signUp(server)).ledger.getCertificate(certificate.hash)).rejects.toMatchObject({ status: 404 });
  });
});
