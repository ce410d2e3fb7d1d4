import type { Actor } from '../../access/actor';
import { unique } from '../collections';
import { insertMany } from '../database/dialect';
import { fromJson, toJson } from '../database/json';
import type { EventRow } from '../database/tables/platform';
import { newId } from '../ids';
import type { Change } from '../transaction';
import type { EventData, EventType } from './catalogue';

export interface NewEvent<Type extends EventType> {
  type: Type;
  subjectId: string;
  /** The accounts that may learn of it. */
  audience: string[];
  data: EventData[Type];
}

export type LoggedEvent<Types extends EventType = EventType> = {
  [Type in Types]: NewEvent<Type> & {
    id: string;
    /** Null when the system acted, as for an expiry. */
    accountId: string | null;
    userId: string | null;
    /** When a key acted, `userId` is its maker. */
    apiKeyId: string | null;
    createdAt: number;
  };
}[Types];

/** Commits with the change that it describes. Rows are never updated, but for the relay's stamp. */
export function recordEvent<Type extends EventType>(
  change: Change<{ actor?: Actor }>,
  event: NewEvent<Type>,
): Promise<void> {
  return recordEvents(change, [event]);
}

export function recordEvents<Type extends EventType>(
  { db, now, actor }: Change<{ actor?: Actor }>,
  events: NewEvent<Type>[],
): Promise<void> {
  const person = actor?.kind === 'account' ? actor : undefined;
  const rows = events.map((event): Omit<EventRow, 'sequence' | 'position'> => ({
    id: newId(),
    type: event.type,
    subject_id: event.subjectId,
    account_id: person?.accountId ?? null,
    user_id: person?.userId ?? null,
    api_key_id: person?.apiKeyId ?? null,
    audience: toJson(unique(event.audience)),
    data: toJson(event.data),
    created_at: now,
  }));
  return insertMany(db, 'events', rows);
}

/** `Types` is what the query that found the row asked for. */
export function readEvent<Types extends EventType = EventType>(row: EventRow): LoggedEvent<Types> {
  // recordEvent stored each type with its own data, which the compiler cannot follow through the table.
  return {
    id: row.id,
    type: row.type,
    subjectId: row.subject_id,
    audience: fromJson<string[]>(row.audience),
    data: fromJson<EventData[Types]>(row.data),
    accountId: row.account_id,
    userId: row.user_id,
    apiKeyId: row.api_key_id,
    createdAt: row.created_at,
  } as LoggedEvent<Types>;
}
