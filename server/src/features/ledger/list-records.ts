import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { fromJson } from '../../platform/database/json';
import type { LedgerRecordRow } from '../../platform/database/tables/ledger';
import type { Context, Handler } from '../../platform/handler';
import { type Page, type PageRequest, readPage } from '../../platform/pagination';
import { findAsset } from '../assets/load';
import { findLicense } from '../licenses/load';
import { presentBlockchain, type TracedRecord, tracedRecords } from './summaries';

type Subject = Pick<LedgerRecordRow, 'subject_type' | 'subject_id'>;
type Row = TracedRecord & Pick<LedgerRecordRow, 'sequence' | 'canonical'> & { id: string };

export const listLicenseRecords: Handler<'listLicenseRecords'> = async (request) => {
  const license = await findLicense(request, request.path.id);
  return listRecords(request, { subject_type: 'license', subject_id: license.id }, request.query);
};

export const listAssetRecords: Handler<'listAssetRecords'> = async (request) => {
  const asset = await findAsset(request, request.path.id);
  authorize(request.actor, 'asset.certify', asset);
  return listRecords(request, { subject_type: 'asset', subject_id: asset.id }, request.query);
};

async function listRecords(
  { db, origin }: Context,
  subject: Subject,
  slice: PageRequest,
): Promise<Page<Schema<'OwnRecord'>>> {
  const listed = tracedRecords(db).where(subject).select('records.hash as id', 'sequence', 'canonical').as('listed');
  const page = await readPage<Row>(
    db,
    db.from(listed),
    { table: 'listed', column: 'sequence', direction: 'desc' },
    slice,
  );
  return { ...page, results: page.results.map((row) => presentRecord(row, origin)) };
}

function presentRecord(row: Row, origin: string): Schema<'OwnRecord'> {
  const content = fromJson(row.canonical);
  return {
    hash: row.hash,
    kind: row.kind,
    occurredAt: content.occurredAt,
    ...('asset' in content ? { version: content.asset.version } : { revision: content.license.revision }),
    ...presentBlockchain(row, origin),
    allowedActions: row.transaction_hash === null ? [] : ['downloadCertificate'],
  };
}
