import { withParty } from '../../access/visibility';
import { likeLiteral } from '../../platform/database/dialect';
import type { UserRow } from '../../platform/database/tables/accounts';
import { recordEvent } from '../../platform/events/log';
import type { Context } from '../../platform/handler';
import { sortKey } from '../../platform/text';
import type { Change } from '../../platform/transaction';
import { unlistDerivatives } from '../derivatives/unlist';
import { dropDownloads } from '../downloads/sweep';
import { eraseTakedowns } from '../enforcement/erase';
import { eraseAfterCommit } from '../files/erase-files';
import { eraseFindings } from '../monitoring/erase';
import { changeFlags, readFlags } from '../operator/flags';
import { logoKey } from '../organizations/logo';
import { eraseWatches } from '../watches/watches';
import { eraseWebhooks } from '../webhooks/erase';
import { eraseAssets, eraseUnusedFiles } from './erase-assets';

const CLOSED_NAME = 'Closed account';

const TRACE_TABLES = [
  'trace_events',
  'trace_rollups',
  'trace_batch_sums',
  'trace_void_totals',
  'trace_voids',
  'trace_streams',
  'revenue_imports',
];

/** All that lets a person in or reaches them. The row stays, emptied, because the records of licenses refer to it. */
export async function eraseUser({ db }: Change, { id, email }: UserRow): Promise<void> {
  for (const table of [
    'sessions',
    'identities',
    'recovery_codes',
    'authenticators',
    'notifications',
    'notification_preferences',
  ]) {
    await db(table).where({ user_id: id }).delete();
  }
  for (const table of ['mail_tokens', 'invites', 'waitlist']) await db(table).where({ email }).delete();
  await db('mail_tokens').where({ subject_id: id }).delete();
  await db('invites').where({ invited_by: id }).delete();
  await db('jobs')
    .where({ kind: 'mail.send' })
    .whereRaw("payload like ? escape '!'", [`%"to":${likeLiteral(JSON.stringify(email))}%`])
    .delete();
  // Not an address, so nobody can log in, reset or be invited with it.
  await db('users')
    .where({ id })
    .update({ email: `closed:${id}`, password_hash: null, email_verified_at: null, role: null });
}

/** All that a user or an organization owns, but for what the other party to one of its licenses needs. */
export async function eraseAccount(change: Change<Context>, id: string): Promise<void> {
  const { db, now } = change;
  await db('invites').where({ organization_id: id }).delete();
  await db('api_keys').where({ account_id: id, revoked_at: null }).update({ revoked_at: now });
  await eraseWebhooks(change, { account_id: id });
  await db('owner_follows').where({ subject_id: id }).delete();
  await dropDownloads(change, await db('prepared_downloads').where({ account_id: id }).pluck('id'));
  await eraseWatches(change, { owner_id: id });
  await eraseTakedowns(change, { owner_id: id });
  await eraseFindings(change, { owner_id: id });
  await eraseDealings(change, id);
  await eraseProjects(change, id);
  await eraseAssets(change, id);
  await eraseTerms(change, id);
  const logoId = (await db('accounts').where({ id }).first('logo_id'))?.logo_id;
  if (logoId) await eraseAfterCommit(change, [logoKey(logoId)]);
  await db('accounts')
    .where({ id })
    .update({
      username: null,
      username_key: null,
      logo_id: null,
      display_name: CLOSED_NAME,
      name_key: sortKey(CLOSED_NAME),
      disabled_at: now,
      disabled_reason: null,
      closed_at: now,
    });
  await eraseUnusedFiles(change, id);
  if ((await readFlags(db)).default_ip_owner === id) await changeFlags(change, { default_ip_owner: null });
  await recordEvent(change, { type: 'account.closed', subjectId: id, audience: [id], data: {} });
}

/** What an offer led to is in its license, and without a live license no approval has any effect. */
async function eraseDealings(change: Change, accountId: string): Promise<void> {
  const { db } = change;
  // The job that records an expiry finds derivatives by their approvals, which are about to go.
  await unlistDerivatives(change, { licensor_id: accountId });
  const offers = db('offers').where(withParty(accountId));
  for (const table of ['offer_assets', 'offer_licenses']) {
    await db(table).whereIn('offer_id', offers.clone().select('id')).delete();
  }
  await offers.delete();
  await db('derivative_approvals').where(withParty(accountId)).delete();
  await db('holds')
    .whereIn('asset_id', db('assets').where({ owner_id: accountId }).select('id'))
    .delete();
}

/** Terms that were ever accepted stay: the licensee may need to show what they agreed to. */
async function eraseTerms({ db }: Change, ownerId: string): Promise<void> {
  await db('terms_presets').where({ owner_id: ownerId }).delete();
  await db('terms_defaults').where({ account_id: ownerId }).delete();
  const unaccepted = await db('terms_of_service')
    .where({ owner_id: ownerId })
    .whereNotIn('id', db('terms_acceptances').select('terms_id'))
    .pluck('id');
  await db('terms_revisions').whereIn('terms_id', unaccepted).delete();
  await db('terms_of_service').whereIn('id', unaccepted).delete();
}

/** A project that ever had a license stays, with its links and reports: its licensors judged them and bill by them. */
async function eraseProjects({ db }: Change, ownerId: string): Promise<void> {
  const owned = db('projects').where({ owner_id: ownerId });
  const unlicensed = owned
    .clone()
    .whereNotIn('id', db('licenses').where({ licensee_id: ownerId }).select('project_id'));
  await db('project_statuses').where({ account_id: ownerId }).delete();
  await db('trace_keys').whereIn('project_id', owned.clone().select('id')).delete();
  for (const table of ['project_links', ...TRACE_TABLES]) {
    await db(table).whereIn('project_id', unlicensed.clone().select('id')).delete();
  }
  await unlicensed.delete();
}
