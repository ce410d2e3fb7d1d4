import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { present } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';
import { findLicense } from '../licenses/load';
import { canonicalJson } from './hashing';
import { registryOwner } from './registry';
import { loadNewestRecords, type ConfirmedRecord } from './summaries';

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
  return issueCertificate(request, record);
};

async function issueCertificate(services: Services, record: ConfirmedRecord): Promise<Schema<'Certificate'>> {
  const stored = present(await services.db('ledger_records').where({ hash: record.hash }).first(), 'ledger record');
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
      signer: record.signer,
      transactionHash: record.transaction_hash,
      anchoredAt: iso(record.mined_at),
    },
  };
  return { ...certificate, signature: registryOwner(services).signMessage(canonicalJson(certificate)) };
}
