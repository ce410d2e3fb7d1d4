import { holds } from '../../access/permissions';
import { HOUR } from '../../platform/clock';
import { unique } from '../../platform/collections';
import { countRows } from '../../platform/database/count';
import { toJson } from '../../platform/database/json';
import type { WebhookRow } from '../../platform/database/tables/webhooks';
import type { EventType } from '../../platform/events/catalogue';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { readPage } from '../../platform/pagination';
import { invalidField, Problem } from '../../platform/problems';
import { trimmedText } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { loadActorAs } from '../accounts/load-actor';
import { lockAccount } from '../accounts/lock-account';
import { restartDeliveries } from './deliver';
import { eraseWebhooks } from './erase';
import { findWebhook, lockWebhook } from './load';
import { presentWebhook, presentWebhooks } from './present';
import { newWebhookSecret } from './signing';

const MAX_WEBHOOKS = 10;
const MAX_URL_LENGTH = 2000;
const DEFAULT_OVERLAP_HOURS = 24;

export const listWebhooks: Handler<'listWebhooks'> = async (request) => {
  const { db, actor, query } = request;
  const order = { table: 'webhooks', column: 'created_at', direction: 'desc' } as const;
  const page = await readPage<WebhookRow>(db, db('webhooks').where({ account_id: actor.accountId }), order, query);
  return { ...page, results: await presentWebhooks(request, page.results) };
};

export const getWebhook: Handler<'getWebhook'> = async (request) =>
  presentWebhook(request, await findWebhook(request, request.path.id));

export const createWebhook: Handler<'createWebhook'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, body, keyring, now } = change;
    await holdRole(change);
    if ((await countRows(db('webhooks').where({ account_id: actor.accountId }))) >= MAX_WEBHOOKS)
      throw new Problem('limit-reached', `An account holds up to ${MAX_WEBHOOKS} webhooks. Delete one first.`);

    const secret = newWebhookSecret();
    const webhook: WebhookRow = {
      id: newId(),
      account_id: actor.accountId,
      name: trimmedText(body.name, '/name', 1),
      url: readUrl(change, body.url),
      event_types: toJson(unique(body.eventTypes ?? [])),
      sealed_secret: keyring.seal(secret),
      previous_sealed_secret: null,
      previous_secret_expires_at: null,
      paused_at: null,
      sending_until: null,
      failing_since: null,
      last_delivered_at: null,
      warned_at: null,
      created_by: actor.userId,
      created_at: now,
      updated_at: now,
    };
    await db('webhooks').insert(webhook);
    await announce(change, 'webhook.created', webhook);
    return { webhook: await presentWebhook(change, webhook), secret };
  });

export const updateWebhook: Handler<'updateWebhook'> = (request) =>
  transact(request, async (change) => {
    const { actor, path, body, now } = change;
    await holdRole(change);
    const before = await lockWebhook(change, path.id);
    const wasPaused = before.paused_at !== null;
    const isPaused = body.paused ?? wasPaused;
    const url = body.url === undefined || body.url === before.url ? before.url : readUrl(change, body.url);
    const webhook = await save(change, before, {
      name: body.name === undefined ? before.name : trimmedText(body.name, '/name', 1),
      event_types: body.eventTypes ? toJson(unique(body.eventTypes)) : before.event_types,
      paused_at: isPaused ? (before.paused_at ?? now) : null,
      ...(url !== before.url && { url, created_by: actor.userId, failing_since: null }),
    });

    if (!isPaused && (wasPaused || url !== before.url)) await restartDeliveries(change, webhook.id, 'Pending');
    if (isPaused !== wasPaused) await announce(change, isPaused ? 'webhook.paused' : 'webhook.resumed', webhook);
    if (webhook.name !== before.name || url !== before.url || webhook.event_types !== before.event_types)
      await announce(change, 'webhook.updated', webhook);
    return presentWebhook(change, webhook);
  });

export const rotateWebhookSecret: Handler<'rotateWebhookSecret'> = (request) =>
  transact(request, async (change) => {
    const { path, body, keyring, now } = change;
    const before = await lockWebhook(change, path.id);
    const overlapMs = (body.overlapHours ?? DEFAULT_OVERLAP_HOURS) * HOUR;
    const secret = newWebhookSecret();
    const webhook = await save(change, before, {
      sealed_secret: keyring.seal(secret),
      previous_sealed_secret: overlapMs > 0 ? before.sealed_secret : null,
      previous_secret_expires_at: overlapMs > 0 ? now + overlapMs : null,
    });
    await announce(change, 'webhook.secret_rotated', webhook);
    return { webhook: await presentWebhook(change, webhook), secret };
  });

export const deleteWebhook: Handler<'deleteWebhook'> = (request) =>
  transact(request, async (change) => {
    const webhook = await lockWebhook(change, change.path.id);
    await eraseWebhooks(change, { id: webhook.id });
    await announce(change, 'webhook.deleted', webhook);
  });

/** Removing a member takes this lock too, so no address can slip past the list that the removal answers. */
async function holdRole(change: Change<Context>): Promise<void> {
  const { db, actor } = change;
  await lockAccount(change, actor.accountId);
  const current = await loadActorAs(db, actor.userId, actor.accountId);
  if (!current || !holds(current, 'keys:manage')) throw new Problem('forbidden', 'Only an admin can manage webhooks.');
}

function readUrl({ outbound }: Context, typed: string): string {
  const text = typed.trim();
  // The URL parser would drop a line break, joining two pasted addresses into one.
  const refusal = /\s/.test(text) ? 'The address must not hold a space or a line break.' : outbound.refusalOf(text);
  if (refusal) throw invalidField('/url', refusal);
  const { href } = new URL(text);
  if (href.length <= MAX_URL_LENGTH) return href;
  throw invalidField('/url', `Once it is encoded, the address must be at most ${MAX_URL_LENGTH} characters long.`);
}

async function save({ db, now }: Change, webhook: WebhookRow, changes: Partial<WebhookRow>): Promise<WebhookRow> {
  const values = { ...changes, updated_at: now };
  await db('webhooks').where({ id: webhook.id }).update(values);
  return { ...webhook, ...values };
}

/** The log is kept for good and a path may hold a token, so it gets only the origin. */
function announce(
  change: Change<Context>,
  type: Exclude<Extract<EventType, `webhook.${string}`>, 'webhook.failed'>,
  { id, account_id, name, url }: WebhookRow,
): Promise<void> {
  return recordEvent(change, { type, subjectId: id, audience: [account_id], data: { name, url: new URL(url).origin } });
}
