import { checkCertificate, type Testimony } from '../../../../common/ledger/check-certificate';
import { isDevelopmentChain } from '../../../../common/ledger/development-chains';
import { CertificateFault } from '../../../../common/ledger/fault';
import type { Certificate } from '../../../../common/ledger/read-certificate';
import { iso } from '../../platform/clock';
import type { Handler } from '../../platform/handler';
import { limitRate, networkOf } from '../../platform/rate-limits';
import type { Services } from '../../platform/services';
import { isInForce } from './public-ledger';
import { registryOwner } from './registry';
import { loadNewestRecords, loadRecord } from './summaries';

export const verifyCertificate: Handler<'verifyCertificate'> = async (request) => {
  await limitRate(request, [['certificateCheck', networkOf(request.http.address)]]);
  return checkCertificate(Buffer.from(request.body.file, 'base64'), (certificate) => testify(request, certificate));
};

/** It answers from the database, so a certificate can be checked while the chain is down. */
async function testify(services: Services, { hash, anchor }: Certificate): Promise<Testimony> {
  if (!(await wasOurKey(services, anchor.signer, hash))) {
    throw new CertificateFault('other-signer', `This server did not issue it. It was signed by ${anchor.signer}.`);
  }
  const record = await loadRecord(services.db, hash);
  if (!record) throw new CertificateFault('not-anchored', 'This server has no record with its Trace ID.');
  if (record.transaction_hash === null) {
    throw new CertificateFault('not-anchored', 'The chain dropped its record, which is being anchored again.');
  }
  const [newest] = await loadNewestRecords(services.db, record.subject_type, [record.subject_id]);
  return {
    anchoredAt: iso(record.mined_at),
    local: isDevelopmentChain(record.chain_id),
    inForce: await isInForce(services, record),
    superseded: newest?.hash !== hash || Boolean(newest.outdated),
  };
}

/** A retired key may have leaked, so it vouches only for the records that there were in its time. */
async function wasOurKey(services: Services, signer: string, hash: string): Promise<boolean> {
  if (signer === registryOwner(services).address) return true;
  const { db } = services;
  const recordedAt = db('ledger_records').where({ hash }).select('created_at');
  const later = db('ledger_transactions').where({ signer }).where('signed_at', '>=', recordedAt);
  return (await later.limit(1).pluck('id')).length > 0;
}
