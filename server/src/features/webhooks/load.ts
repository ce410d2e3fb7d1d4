import type { Queryable } from '../../platform/database/connection';
import type { WebhookDeliveryRow, WebhookRow } from '../../platform/database/tables/webhooks';
import type { Context } from '../../platform/handler';
import { found } from '../../platform/problems';
import type { Change } from '../../platform/transaction';

export async function findWebhook({ db, actor }: Context, id: string): Promise<WebhookRow> {
  return found(await db('webhooks').where({ id, account_id: actor.accountId }).first(), 'webhook');
}

/** Its lock covers its deliveries too. */
export async function lockWebhook({ db, actor }: Change<Context>, id: string): Promise<WebhookRow> {
  return found(await db('webhooks').where({ id, account_id: actor.accountId }).forUpdate().first(), 'webhook');
}

export async function findDelivery(db: Queryable, webhook: WebhookRow, id: string): Promise<WebhookDeliveryRow> {
  return found(await db('webhook_deliveries').where({ id, webhook_id: webhook.id }).first(), 'delivery');
}
