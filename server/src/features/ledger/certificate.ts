import { sealPdf } from '../../../../common/ledger/sealed-pdf';
import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { present } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { LedgerRecordRow } from '../../platform/database/tables/ledger';
import type { Context, Handler } from '../../platform/handler';
import { renderPdf } from '../../platform/pdf/render';
import { found, Problem } from '../../platform/problems';
import { findAsset } from '../assets/load';
import { linkToGenerated } from '../files/generated-files';
import { findLicense } from '../licenses/load';
import { certificatePages } from './certificate-pages';
import { canonicalJson } from './hashing';
import { registryOwner } from './registry';
import { loadNewestRecords, loadRecord, presentSummary, type ConfirmedRecord } from './summaries';

/** Always of the newest record: an older one would certify rights that have since changed. */
export const getLicenseCertificate: Handler<'getLicenseCertificate'> = async (request) => {
  const license = await findLicense(request, request.path.id);
  const [record] = await loadNewestRecords(request.db, 'license', [license.id]);
  if (!record) {
    throw new Problem('wrong-state', 'This license has no record yet. It gets one when its contract is approved.');
  }
  if (record.outdated || record.transaction_hash === null) {
    throw new Problem('wrong-state', "This license's newest record is not confirmed on the chain yet.");
  }
  return issueCertificate(request, record, await loadStored(request, record));
};

export const getRecordCertificate: Handler<'getRecordCertificate'> = async (request) => {
  const record = await findOwnRecord(request, request.path.hash);
  return issueCertificate(request, record, await loadStored(request, record));
};

export const getCertificateLink: Handler<'getCertificateLink'> = async (request) => {
  const record = await findOwnRecord(request, request.path.hash);
  const { format = 'pdf' } = request.query;
  const { subject_type, subject_id, hash } = record;
  return linkToGenerated(request, {
    filename: `${subject_type}-${subject_id}-${hash.slice(2, 10)}.certificate.${format}`,
    needs: subject_type === 'asset' ? 'assets:read' : 'licenses:read',
    content: writeCertificate(request, record, format),
  });
};

async function findOwnRecord(context: Context, hash: string): Promise<ConfirmedRecord> {
  const record = found(await loadRecord(context.db, hash), 'record');
  if (record.subject_type === 'asset') {
    authorize(context.actor, 'asset.certify', await findAsset(context, record.subject_id));
  } else {
    authorize(context.actor, 'license.read', await findLicense(context, record.subject_id));
  }
  if (record.transaction_hash === null) {
    throw new Problem('wrong-state', 'This record is not confirmed on the chain yet.');
  }
  return record;
}

async function* writeCertificate(
  context: Context,
  record: ConfirmedRecord,
  format: 'pdf' | 'json',
): AsyncGenerator<Buffer> {
  const stored = await loadStored(context, record);
  const certificate = issueCertificate(context, record, stored);
  if (format === 'json') {
    yield Buffer.from(`${JSON.stringify(certificate, null, 2)}\n`);
    return;
  }
  const { origin, clock } = context;
  const pages = certificatePages(certificate, fromJson(stored.canonical), presentSummary(record, origin), origin);
  const pdf = await renderPdf({ ...pages, createdAt: clock.now() });
  yield sealPdf(pdf, (message) => registryOwner(context).signMessage(message));
}

async function loadStored({ db }: Context, { hash }: ConfirmedRecord): Promise<LedgerRecordRow> {
  return present(await db('ledger_records').where({ hash }).first(), 'ledger record');
}

/** Signed with today's key, which after a change of key is not the one that anchored the record. */
function issueCertificate(context: Context, record: ConfirmedRecord, stored: LedgerRecordRow): Schema<'Certificate'> {
  const owner = registryOwner(context);
  const certificate: Omit<Schema<'Certificate'>, 'signature'> = {
    format: 'licet-certificate/1',
    record: fromJson(stored.canonical),
    salt: stored.salt,
    hash: record.hash,
    proof: fromJson(present(stored.proof, 'proof')),
    root: record.root,
    anchor: {
      chainId: record.chain_id,
      registry: record.registry,
      signer: owner.address,
      transactionHash: record.transaction_hash,
      anchoredAt: iso(record.mined_at),
    },
  };
  return { ...certificate, signature: owner.signMessage(canonicalJson(certificate)) };
}
