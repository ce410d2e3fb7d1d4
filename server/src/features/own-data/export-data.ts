import { licensesVisibleTo } from '../../access/visibility';
import { iso, isoDate, optionalIso } from '../../platform/clock';
import { inBatches, present } from '../../platform/collections';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { limitRate } from '../../platform/rate-limits';
import { transact } from '../../platform/transaction';
import { loadActor } from '../accounts/load-actor';
import { storeOwnFile } from '../files/receive-file';
import { signLink } from '../files/signed-links';
import { presentAmendments } from '../amendments/present';
import { loadDeal, loadDeals } from '../licenses/load';
import { presentLicenses } from '../licenses/present';
import { readSection } from './read-section';
import { sections } from './sections';

export const exportOwnData: Handler<'exportOwnData'> = async (request) => {
  const { userId } = request.actor;
  await limitRate(request, [['dataExport', userId]]);
  const personal = { ...request, actor: await loadActor(request.db, userId, userId) };
  const filename = `licet-data-${isoDate(request.clock.now())}.json`;
  const { id, byteSize, sha256 } = await storeOwnFile(personal, writeExport(personal));
  const file = { filename, byte_size: byteSize, sha256 };

  return transact(personal, async (change) => {
    // Like any upload that nothing takes, it is swept after a day.
    await change.db('files').insert({ ...file, id, account_id: userId, uploaded_by: userId, created_at: change.now });
    await recordEvent(change, { type: 'account.exported', subjectId: userId, audience: [userId], data: {} });
    return signLink(change, { via: 'export', file: id }, { ...file, file_id: id });
  });
};

async function* writeExport(context: Context): AsyncGenerator<Buffer> {
  const { db, actor, clock } = context;
  const user = present(await db('users').where({ id: actor.userId }).first(), 'user');
  const account = present(await db('accounts').where({ id: user.id }).first(), 'account');
  const profile = {
    id: user.id,
    email: user.email,
    emailVerifiedAt: optionalIso(user.email_verified_at) ?? null,
    username: account.username,
    displayName: account.display_name,
    role: user.role,
    hasPassword: user.password_hash !== null,
    createdAt: iso(account.created_at),
  };

  yield Buffer.from(`{\n  "format": "licet-export/1",\n  "exportedAt": "${iso(clock.now())}"`);
  yield Buffer.from(`,\n  "profile": ${JSON.stringify(profile)}`);
  for (const [name, section] of Object.entries(sections)) yield* writeList(name, readSection(db, section, user));
  yield* writeList('licenses', readLicenses(context));
  yield* writeList('amendments', readAmendments(context));
  yield Buffer.from('\n}\n');
}

async function* writeList(name: string, pages: AsyncIterable<object[]>): AsyncGenerator<Buffer> {
  yield Buffer.from(`,\n  "${name}": [`);
  let isEmpty = true;
  for await (const page of pages) {
    if (page.length === 0) continue;
    yield Buffer.from((isEmpty ? '' : ',') + page.map((item) => `\n    ${JSON.stringify(item)}`).join());
    isEmpty = false;
  }
  yield Buffer.from(isEmpty ? ']' : '\n  ]');
}

/** A license is shared with another party, so it is exported just as the API shows it to this one. */
async function* readLicenses(context: Context): AsyncGenerator<object[]> {
  const { db, actor } = context;
  const licenses = await db('licenses').where(licensesVisibleTo(actor.accountId)).orderBy(['created_at', 'id']);
  for (const batch of inBatches(licenses, 50)) yield await presentLicenses(context, await loadDeals(db, batch));
}

async function* readAmendments(context: Context): AsyncGenerator<object[]> {
  const { db, actor } = context;
  const amended = db('licenses')
    .where(licensesVisibleTo(actor.accountId))
    .whereIn('id', db('license_amendments').select('license_id'));
  for (const license of await amended.orderBy(['created_at', 'id'])) {
    const amendments = await db('license_amendments').where({ license_id: license.id }).orderBy('added_in');
    yield await presentAmendments(context, await loadDeal(db, license), amendments);
  }
}
