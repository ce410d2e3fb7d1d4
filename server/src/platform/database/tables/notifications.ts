import type { Schema } from '../../api';
import type { Json } from '../json';

/** An event, filed under one account of its audience. */
export interface FeedEntryRow {
  account_id: string;
  position: number;
  /** The part of `type` before the dot. */
  topic: string;
  type: string;
  subject_id: string;
}

export type Wording = Pick<Schema<'UserNotification'>, 'title' | 'message' | 'path'>;

export interface NotificationRow {
  id: string;
  user_id: string;
  /** The account that it concerns: the person's own, or their organization. */
  account_id: string;
  kind: Schema<'NotificationKind'>;
  subject_id: string;
  /** While it is unread, later events of its kind and series are counted into it. */
  series: string | null;
  count: number;
  wording: Json<Wording>;
  /** That of its latest event, as is `created_at`. */
  position: number;
  created_at: number;
  read_at: number | null;
  /** Set while it waits to be mailed. */
  mail_asked_at: number | null;
}

/** A kind without a row has its default. */
interface NotificationPreferenceRow {
  user_id: string;
  kind: Schema<'NotificationKind'>;
  delivery: 'bell' | 'bell-and-mail';
}

declare module 'knex/types/tables' {
  interface Tables {
    feed_entries: FeedEntryRow;
    notifications: NotificationRow;
    notification_preferences: NotificationPreferenceRow;
  }
}
