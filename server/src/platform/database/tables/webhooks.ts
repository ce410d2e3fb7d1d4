import type { Schema } from '../../api';
import type { Json } from '../json';

export interface WebhookRow {
  id: string;
  account_id: string;
  name: string;
  url: string;
  /** None means all. */
  event_types: Json<Schema<'AccountEventType'>[]>;
  sealed_secret: string;
  previous_sealed_secret: string | null;
  previous_secret_expires_at: number | null;
  paused_at: number | null;
  /** A worker's claim on the webhook, so that only one sends to it at a time. */
  sending_until: number | null;
  failing_since: number | null;
  last_delivered_at: number | null;
  /** When the account was last told that a delivery was given up on. */
  warned_at: number | null;
  /** Whoever chose its address. */
  created_by: string;
  created_at: number;
  updated_at: number;
}

export interface WebhookDeliveryRow {
  id: string;
  webhook_id: string;
  event_id: string;
  event_type: Schema<'AccountEventType'>;
  position: number;
  status: Schema<'WebhookDeliveryStatus'>;
  attempts: number;
  /** Null unless it is Pending. */
  next_attempt_at: number | null;
  /** When its three days began. */
  retrying_since: number | null;
  created_at: number;
  updated_at: number;
}

interface WebhookBodyRow {
  delivery_id: string;
  body: string;
}

export interface WebhookAttemptRow {
  delivery_id: string;
  number: number;
  url: string;
  request_headers: Json<Schema<'HttpHeaders'>>;
  answer: Json<Schema<'WebhookAnswer'>> | null;
  /** Null if it succeeded. */
  failure: string | null;
  duration_ms: number;
  created_at: number;
}

declare module 'knex/types/tables' {
  interface Tables {
    webhooks: WebhookRow;
    webhook_deliveries: WebhookDeliveryRow;
    webhook_bodies: WebhookBodyRow;
    webhook_attempts: WebhookAttemptRow;
  }
}
