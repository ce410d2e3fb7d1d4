import { createHash } from 'node:crypto';
import type { Asset, Finding, NewTakedown } from '@licet/sdk';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { DAY, isoDate } from '../src/platform/clock';
import { publish, submit } from './support/deals';
import { pdfText } from './support/exports';
import { bytesOf, fileOf } from './support/files';
import { recordFinding } from './support/findings';
import { password, type Person, signUp, visitor } from './support/people';
import { painting } from './support/pictures';
import { refusal, refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';
import { letter } from './support/takedowns';

const server = useServer({ env: { LICET_MATCHING: 'on' } });
let owner: Person;
let harbour: Asset;
let copy: Buffer;

beforeAll(async () => {
  owner = await signUp(server, 'Test Owner');
  harbour = await submit(server, owner, fileOf(await painting(1), 'harbour.jpg'), {
    title: '港 Harbour',
    visibility: 'Public',
  });
  copy = await sharp(await painting(1))
    .resize(400)
    .flop()
    .jpeg()
    .toBuffer();
});

async function scanCopy(pageUrl?: string): Promise<Finding> {
  const { path } = await owner.files.upload(fileOf(copy, 'mug.jpg'));
  return (await owner.findings.scan({ path, url: pageUrl })).findings[0];
}

const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');
const pdfOf = async (id: string) => bytesOf(await fetch((await owner.takedowns.getNoticeLink(id)).url));
const picturesIn = (pdf: Buffer) => pdf.toString('latin1').match(/\/DCTDecode/g)?.length;

test('a notice has the six elements, the evidence and the ledger proof, in its text and in its PDF', async () => {
  const finding = await scanCopy('https://shop.example.com/mug');
  const notice = await owner.takedowns.prepare(finding.id, letter);
  const [record] = (await owner.assets.listRecords(harbour.id)).results;
  const facts = [
    '港 Harbour',
    'https://shop.example.com/mug',
    '1 Test Street',
    '+1 555 0100',
    'good faith belief that use of the material in the manner complained of is not authorized by the copyright owner, its agent, or the law',
    'is accurate, and under penalty of perjury, I am authorized to act on behalf of the owner of an exclusive right',
    '_'.repeat(40),
    sha256(copy),
    'The copy is mirrored.',
    sha256(await painting(1)),
    record.summary!.transactionHash,
    `${server.origin}/ledger/${record.hash}`,
    'on a local chain, which proves nothing to outsiders',
  ];
  const bare = (text: string) => text.replace(/\s/g, '');
  const printed = bare(await pdfText(owner.takedowns.getNoticeLink(notice.id)));
  expect(facts.filter((fact) => !notice.text.includes(fact) || !printed.includes(bare(fact)))).toEqual([]);
  expect(await visitor(server).ledger.getRecord(record.hash)).toMatchObject({ status: 'Confirmed' });
  expect(picturesIn(await pdfOf(notice.id))).toBe(2);

  await owner.assets.set({ id: harbour.id, title: 'Renamed', visibility: 'Private' });
  await owner.findings.update(finding.id, { url: 'https://shop.example.com/cup' });
  expect(await owner.takedowns.get(notice.id)).toEqual(notice);
  expect(sha256(await pdfOf(notice.id))).toBe(notice.pdfSha256);
  expect(await (await fetch((await owner.takedowns.getNoticeLink(notice.id, { format: 'txt' })).url)).text()).toBe(
    notice.text,
  );

  const ofPrivateWork = await owner.takedowns.prepare(finding.id, letter);
  expect(picturesIn(await pdfOf(ofPrivateWork.id))).toBe(1);
});

test('a draft starts from the last notice, and names what weakens this one', async () => {
  const sender = { ...letter.sender, name: 'Second Signer' };
  await owner.takedowns.prepare((await recordFinding(owner, 'example.net/a', harbour)).id, { ...letter, sender });
  const draftAt = async (url: string) => owner.takedowns.getDraft((await recordFinding(owner, url, harbour)).id);
  expect(await draftAt('www.example.net/b')).toMatchObject({
    sender,
    recipient: letter.recipient,
    cautions: [expect.stringContaining('no evidence'), expect.stringContaining('local chain')],
  });
  expect((await draftAt('example.org/b')).recipient).toBeUndefined();
});

test('a notice claims no proof or comparison that there is not', async () => {
  const asset = await publish(server, owner);
  const assets = [{ id: asset.id, confidenceScore: 0.99 }];
  const { id } = await owner.findings.create({ url: 'example.org/early', assets });
  await server.services
    .db('ledger_records')
    .where({ subject_id: asset.id })
    .update({ transaction_id: null, proof: null });
  const { text } = await owner.takedowns.prepare(id, letter);
  expect(text).toContain('not anchored on a chain yet');
  expect(text).toContain('No copy of the material was captured.');
  expect(text).not.toMatch(/score|Transaction/);
});

test('a notice needs an address, a whole sender and a thought for fair use, and typed text stays text', async () => {
  const placeless = await scanCopy();
  expect(placeless.allowedActions).not.toContain('prepareTakedown');
  expect((await refusal(owner.takedowns.prepare(placeless.id, letter))).message).toContain('where the copy is');

  const { id } = await recordFinding(owner, 'example.org/typed', harbour);
  const from = (sender: Partial<NewTakedown['sender']>) =>
    owner.takedowns.prepare(id, { ...letter, sender: { ...letter.sender, ...sender } });
  expect(await refusedField(from({ name: ' \n' }))).toBe('/sender/name');
  expect(await refusedField(from({ phone: 'none' }))).toBe('/sender/phone');
  expect(await refusedField(from({ email: 'nobody' }))).toBe('/sender/email');
  const unconsidered = owner.takedowns.prepare(id, { ...letter, hasConsideredFairUse: false });
  expect(await refusedField(unconsidered)).toBe('/hasConsideredFairUse');

  const { text } = await from({ name: 'A\u001b[2J\nB', address: 'Here\r\nSignature: /s/ A' });
  expect(text).toContain('Name: A [2J B\nAddress: Here\n    Signature: /s/ A\n');
});

test('a notice is tracked step by step, and once it is sent neither it nor its finding can be deleted', async () => {
  const finding = await recordFinding(owner, 'example.org/tracked', harbour);
  const unsent = await owner.takedowns.prepare(finding.id, letter);
  const { url: unsentPdf } = await owner.takedowns.getNoticeLink(unsent.id);
  await owner.takedowns.delete(unsent.id);
  expect((await fetch(unsentPdf)).status).toBe(404);

  const { id } = await owner.takedowns.prepare(finding.id, letter);
  server.advanceClock(3 * DAY);
  const day = (offset: number) => isoDate(server.clock.now() + offset * DAY);
  expect(await refusedWith(owner.takedowns.addStep(id, { status: 'Removed' }))).toBe('409 wrong-state');
  expect(await refusedField(owner.takedowns.addStep(id, { note: ' ' }))).toBe('/note');
  for (const date of [day(2), day(-5)]) {
    expect(await refusedField(owner.takedowns.addStep(id, { status: 'Sent', date }))).toBe('/date');
  }
  await owner.takedowns.addStep(id, { status: 'Sent', date: day(-1), note: 'Ticket 7' });
  expect(await refusedField(owner.takedowns.addStep(id, { status: 'Removed', date: day(-2) }))).toBe('/date');
  await owner.takedowns.addStep(id, { note: 'Asked again' });
  expect((await owner.takedowns.addStep(id, { status: 'Removed' })).steps).toMatchObject([
    { status: 'Prepared', date: day(-3), createdBy: { displayName: 'Test Owner' } },
    { status: 'Sent', date: day(-1), note: 'Ticket 7' },
    { note: 'Asked again' },
    { status: 'Removed', date: day(0) },
  ]);
  expect((await owner.takedowns.list({ status: ['Removed'] })).results).toMatchObject([{ id }]);

  expect(await refusedWith(owner.takedowns.delete(id))).toBe('409 wrong-state');
  expect((await refusal(owner.findings.delete(finding.id))).message).toContain('Dismiss it instead');
  const kept = await owner.findings.dismiss(finding.id);
  expect(kept.takedowns).toMatchObject([{ id, status: 'Removed', recipientName: 'Example Hosting' }]);
  expect(kept.allowedActions).not.toContain('delete');

  await server.settle();
  expect((await owner.audit.listForAccount()).results).toContainEqual(
    expect.objectContaining({ details: [finding.url, 'To Example Hosting', day(-1), 'Status: Sent', '“Ticket 7”'] }),
  );
  expect((await owner.events.list({ type: ['takedown.deleted'] })).results).toMatchObject([{ subjectId: unsent.id }]);
});

test('notices are in the export of own data, and go when the account closes', async () => {
  const person = await signUp(server);
  const finding = await recordFinding(person, 'example.org/a', await publish(server, person));
  const { id, text } = await person.takedowns.prepare(finding.id, letter);
  await person.takedowns.addStep(id, { status: 'Sent' });
  await person.findings.offerLicense(finding.id, {});
  const exported = await (await fetch((await person.account.exportData()).url)).json();
  expect(exported).toMatchObject({ takedowns: [{ id, text, sender: letter.sender }] });
  await person.account.close({ currentPassword: password });
  expect(await server.services.db('takedowns').where({ id })).toEqual([]);
});
