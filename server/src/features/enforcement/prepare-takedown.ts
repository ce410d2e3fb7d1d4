import type { Schema } from '../../platform/api';
import { isoDate } from '../../platform/clock';
import { toJson } from '../../platform/database/json';
import type { TakedownRow } from '../../platform/database/tables/takedowns';
import { recordEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { renderPdf } from '../../platform/pdf/render';
import { invalidField, Problem } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { oneLine, trimmedText } from '../../platform/text';
import { transact } from '../../platform/transaction';
import { readEmailAddress } from '../accounts/email-address';
import { storeOwnFile } from '../files/receive-file';
import { lockFinding } from '../monitoring/load';
import { type Case, hostKey, loadCase, namedAssets } from './case';
import { type Letter, NOTICE_TITLE, noticeBlocks } from './notice';
import { asText, plain } from './notice-blocks';
import { loadPictures } from './notice-pictures';
import { eventOf, presentTakedown } from './present';

const MAX_NOTICES = 20;

export const prepareTakedown: Handler<'prepareTakedown'> = async (request) => {
  const { actor, path, body, origin, clock } = request;
  const facts = await loadCase(request, path.id, body.assetIds);
  const letter: Letter = { ...readLetter(body), id: newId(), origin, preparedAt: clock.now() };
  await limitRate(request, [['preparedFile', actor.userId]]);

  const { id, preparedAt } = letter;
  const blocks = noticeBlocks(letter, facts, await loadPictures(request, facts));
  const pdf = await renderPdf({ title: NOTICE_TITLE, footer: `Notice ${id}`, createdAt: preparedAt, blocks });
  const file = await storeOwnFile(request, [pdf]);
  const assets = namedAssets(facts);
  const notice: TakedownRow = {
    id,
    owner_id: actor.accountId,
    finding_id: path.id,
    url: facts.url,
    host_key: hostKey(facts.url),
    assets: toJson(assets),
    sender: toJson(letter.sender),
    recipient: toJson(letter.recipient),
    text: asText(blocks),
    pdf_id: file.id,
    pdf_bytes: file.byteSize,
    pdf_sha256: file.sha256,
    status: 'Prepared',
    steps: toJson([{ status: 'Prepared', date: isoDate(preparedAt), note: '', userId: actor.userId, at: preparedAt }]),
    created_by: actor.userId,
    created_at: preparedAt,
  };

  return transact(request, async (change) => {
    await lockFinding(change, path.id);
    // The use may have become authorized while the PDF was set.
    assertStillHolds(
      await loadCase(
        change,
        path.id,
        assets.map((asset) => asset.id),
      ),
      notice,
    );
    await change.db('takedowns').insert(notice);
    await change.db('upload_holds').where({ id: file.id }).delete();
    await recordEvent(change, eventOf('takedown.prepared', notice));
    return presentTakedown(change, notice);
  });
};

function assertStillHolds({ url, finding }: Case, notice: TakedownRow): void {
  if (url !== notice.url)
    throw new Problem('stale-revision', 'The finding’s address has just changed. Look at it again.');
  if (finding.takedowns.length >= MAX_NOTICES) {
    throw new Problem('limit-reached', `A finding holds up to ${MAX_NOTICES} notices.`);
  }
}

function readLetter(body: Schema<'NewTakedown'>): Pick<Letter, 'sender' | 'recipient' | 'workDetails'> {
  const { sender, recipient, workDetails = '' } = body;
  if (!body.hasConsideredFairUse) {
    throw invalidField('/hasConsideredFairUse', 'Look at the copy, and consider whether it is a fair use, first.');
  }
  const phone = oneLine(sender.phone);
  if ((phone.match(/\p{Nd}/gu)?.length ?? 0) < 5) throw invalidField('/sender/phone', 'Give a telephone number.');
  return {
    sender: {
      name: trimmedText(oneLine(sender.name), '/sender/name', 1),
      role: oneLine(sender.role ?? '') || undefined,
      ownerName: trimmedText(oneLine(sender.ownerName), '/sender/ownerName', 1),
      address: trimmedText(plain(sender.address), '/sender/address', 1),
      phone,
      email: sender.email?.trim() ? readEmailAddress(sender.email, '/sender/email') : undefined,
    },
    recipient: {
      name: trimmedText(oneLine(recipient.name), '/recipient/name', 1),
      address: plain(recipient.address ?? '').trim() || undefined,
    },
    workDetails: plain(workDetails).trim() || undefined,
  };
}
