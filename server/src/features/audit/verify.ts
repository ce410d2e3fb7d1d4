import type { Schema } from '../../platform/api';
import { isAppendOnly } from '../../platform/database/dialect';
import type { AuditEntryRow } from '../../platform/database/tables/audit';
import type { EventRow } from '../../platform/database/tables/platform';
import type { Context } from '../../platform/handler';
import { sha256 } from '../../platform/ids';
import { limitRate } from '../../platform/rate-limits';
import { BEFORE_FIRST, entryHash, sealOf } from './chain';
import { eventsOf, readTrail } from './entries';

const COPIED = ['type', 'subject_id', 'account_id', 'user_id', 'api_key_id', 'created_at'] as const;

export async function verifyTrail(
  context: Context,
  trailId: string,
  knownHash: string | undefined,
): Promise<Schema<'AuditVerification'>> {
  const { db, actor, keyring } = context;
  await limitRate(context, [['auditCheck', actor.userId]]);
  const appendOnly = await isAppendOnly(db, ['audit_entries', 'events']);
  let last: AuditEntryRow | undefined;
  let holdsKnownHash = knownHash === undefined;

  function faultIn(entry: AuditEntryRow, event: EventRow | undefined): string | undefined {
    const number = (last?.number ?? 0) + 1;
    if (entry.number !== number) return `Entry ${number} is missing.`;
    if (entry.hash !== entryHash(last?.hash ?? BEFORE_FIRST, entry) || entry.seal !== sealOf(keyring, entry.hash))
      return `Entry ${number} was altered.`;
    return event && matches(entry, event) ? undefined : `The event behind entry ${number} was altered or removed.`;
  }

  function verdict(fault: string | undefined): Schema<'AuditVerification'> {
    return { intact: !fault, entries: last?.number ?? 0, latestHash: last?.hash, fault, appendOnly };
  }

  for await (const entries of readTrail(db, trailId)) {
    const events = await eventsOf(db, entries);
    for (const entry of entries) {
      const fault = faultIn(entry, events.get(entry.position));
      if (fault) return verdict(fault);
      holdsKnownHash ||= entry.hash === knownHash;
      last = entry;
    }
  }
  return verdict(
    holdsKnownHash
      ? undefined
      : 'No entry has the hash that you gave. Entries were cut off, or it is of another trail.',
  );
}

function matches(entry: AuditEntryRow, event: EventRow): boolean {
  const isSame = event.id === entry.event_id && COPIED.every((column) => event[column] === entry[column]);
  return isSame && sha256(event.data) === entry.data_hash;
}
