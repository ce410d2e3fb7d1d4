import { Network } from 'ethers';
import type { Knex } from 'knex';
import { isDevelopmentChain } from '../../../../common/ledger/development-chains';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import type { Queryable } from '../../platform/database/connection';
import { prepareLookups } from '../../platform/database/lookup';
import type { LedgerRecordRow, LedgerTransactionRow } from '../../platform/database/tables/ledger';
import { LEDGER_CURSOR, RECORDED_TYPES } from './recorded-events';

const ANCHOR_COLUMNS = ['chain_id', 'network', 'signer', 'registry', 'root', 'explorer_url', 'mined_at'] as const;

type SubjectType = LedgerRecordRow['subject_type'];
type Anchor = Pick<LedgerTransactionRow, (typeof ANCHOR_COLUMNS)[number]> & { transaction_hash: string };
type RecordHead = Pick<LedgerRecordRow, 'hash' | 'kind' | 'subject_type' | 'subject_id'>;

export type ConfirmedRecord = RecordHead & Anchor & { root: string; mined_at: number };
export type TracedRecord = ConfirmedRecord | (RecordHead & { transaction_hash: null });

/** A subject's newest record. It is `outdated` from the moment a change commits, before the ledger has read of it. */
export type NewestRecord = TracedRecord & { outdated: 0 | 1 };

/** Subjects that have no record are absent from the map. */
export async function loadBlockchain(
  { db, origin }: { db: Queryable; origin: string },
  subjectType: SubjectType,
  ids: string[],
): Promise<Map<string, Schema<'Blockchain'>>> {
  const records = await loadNewestRecords(db, subjectType, ids);
  return new Map(
    records.map((record) => [
      record.subject_id,
      record.outdated ? { status: 'Pending' } : presentBlockchain(record, origin),
    ]),
  );
}

const newestRecordsOf = {
  asset: prepareLookups<NewestRecord>('subject_id', (db, ids) => newestRecords(db, 'asset', ids)),
  license: prepareLookups<NewestRecord>('subject_id', (db, ids) => newestRecords(db, 'license', ids)),
};

export function loadNewestRecords(db: Queryable, subjectType: SubjectType, ids: string[]): Promise<NewestRecord[]> {
  return newestRecordsOf[subjectType](db, ids);
}

function newestRecords(db: Queryable, subjectType: SubjectType, ids: string[]): Knex.QueryBuilder {
  const newest = db('ledger_records')
    .where({ subject_type: subjectType })
    .whereIn('subject_id', ids)
    .groupBy('subject_id')
    .max({ sequence: 'sequence' });
  const cursor = db('cursors').where({ name: LEDGER_CURSOR }).select('position');
  const unreadEvents = db('events')
    .whereRaw('events.subject_id = records.subject_id')
    .whereIn('events.type', RECORDED_TYPES)
    .where((unread) => {
      unread.whereNull('events.position').orWhere('events.position', '>', cursor);
    });

  return tracedRecords(db)
    .join(newest.as('newest'), 'newest.sequence', 'records.sequence')
    .select(db.raw('exists ? as outdated', [unreadEvents]));
}

export async function loadRecord(db: Queryable, hash: string): Promise<TracedRecord | undefined> {
  return tracedRecords(db).where('records.hash', hash).first<TracedRecord | undefined>();
}

export function presentBlockchain(record: TracedRecord, origin: string): Schema<'Blockchain'> {
  if (record.transaction_hash === null) return { status: 'Pending' };
  return { status: 'Confirmed', summary: presentSummary(record, origin) };
}

export function presentSummary(record: ConfirmedRecord, origin: string): Schema<'BlockchainSummary'> {
  return {
    token: record.hash,
    transactionHash: record.transaction_hash,
    explorerUrl: record.explorer_url
      ? `${record.explorer_url}/tx/${record.transaction_hash}`
      : `${origin}/ledger/${record.hash}`,
    address: record.registry,
    network: networkName(record.network === 'local', record.chain_id),
    local: isDevelopmentChain(record.chain_id),
    kind: record.kind,
    anchoredAt: iso(record.mined_at),
  };
}

export function tracedRecords(db: Queryable): Knex.QueryBuilder {
  return db('ledger_records as records')
    .leftJoin('ledger_transactions as anchors', (join) =>
      join.on('anchors.id', 'records.transaction_id').andOnVal('anchors.status', 'confirmed'),
    )
    .select('records.hash', 'records.kind', 'records.subject_type', 'records.subject_id')
    .select('anchors.hash as transaction_hash', ...ANCHOR_COLUMNS.map((column) => `anchors.${column}`));
}

export function networkName(isLocal: boolean, chainId: number): string {
  if (isLocal) return 'Local chain';
  const { name } = Network.from(chainId);
  return name === 'unknown' ? `Chain ${chainId}` : `${name} (chain ${chainId})`;
}
