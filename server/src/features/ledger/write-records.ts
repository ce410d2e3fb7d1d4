import { hexlify, randomBytes } from 'ethers';
import { hashRecord } from '../../../../common/ledger/read-certificate';
import { iso } from '../../platform/clock';
import { insertMany } from '../../platform/database/dialect';
import type { LedgerRecordRow } from '../../platform/database/tables/ledger';
import type { Subscriber } from '../../platform/events/relay';
import { enqueueJob } from '../../platform/jobs/job';
import { canonicalJson } from './hashing';
import { isRecorded, LEDGER_CURSOR, recordKind, type RecordedEvent } from './recorded-events';

export const writeLedgerRecords: Subscriber = {
  name: LEDGER_CURSOR,
  async handle(change, events) {
    const records = events.flatMap((event) => (isRecorded(event) && recordOf(event)) || []);
    if (records.length === 0) return;
    await insertMany(change.db, 'ledger_records', records);
    await enqueueJob(change, 'ledger.anchor', {}, { mergeKey: 'now' });
  },
};

function recordOf(event: RecordedEvent): Omit<LedgerRecordRow, 'sequence'> | undefined {
  const kind = recordKind(event);
  if (!kind) return undefined;

  const subject = event.type === 'asset.published' ? { asset: event.data.asset } : { license: event.data.license };
  const canonical = canonicalJson({ kind, occurredAt: iso(event.createdAt), ...subject });
  const salt = hexlify(randomBytes(32));
  return {
    hash: hashRecord(salt, canonical),
    kind,
    subject_type: subject.asset ? 'asset' : 'license',
    subject_id: event.subjectId,
    event_id: event.id,
    canonical,
    salt,
    transaction_id: null,
    proof: null,
    created_at: event.createdAt,
  };
}
