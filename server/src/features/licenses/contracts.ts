import { buffer } from 'node:stream/consumers';
import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { present } from '../../platform/collections';
import type { FileRow } from '../../platform/database/tables/assets';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { found, invalidField, Problem } from '../../platform/problems';
import { trimmedText } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { scanUpload } from '../assets/pipeline/scan-upload';
import { extensionOf } from '../files/filenames';
import { contentKey } from '../files/receive-file';
import { findUpload, keepUpload } from '../files/uploads';
import { withTimeToRespond } from './lifecycle';
import { findLicense, lockDeal } from './load';
import { presentLicense } from './present';
import { nextRevision, readComment, saveLicense } from './save';
import { assertPossible } from './steps';

const MAX_BYTES = 50 * 1024 * 1024;
const MAX_CONTRACTS = 50;

export type CheckedContract = Schema<'NewContract'> & { licenseId: string; file: FileRow };

export const addContract: Handler<'addContract'> = async (request) => {
  const checked = await checkContract(request, request.path.id, request.body);
  return transact(request, (change) => fileContract(change, checked));
};

/** Reads the file. Call it before the transaction, so that no lock waits for storage. `pointer` names its field. */
export async function checkContract(
  context: Context,
  licenseId: string,
  body: Schema<'NewContract'>,
  pointer = '/path',
): Promise<CheckedContract> {
  authorize(context.actor, 'license.negotiate', await findLicense(context, licenseId));
  const name = trimmedText(body.name, '/name', 4);
  const file = await findUpload(context, body.path, pointer);
  await assertPdf(context, file, pointer);
  await scanUpload(context, file, pointer);
  return { ...body, name, licenseId, file };
}

export async function fileContract(
  change: Change<Context>,
  { licenseId, name, file, ...body }: CheckedContract,
  scheduleDigest: string | null = null,
): Promise<Schema<'Contract'>> {
  const { actor } = change;
  const deal = await lockDeal(change, licenseId);
  authorize(actor, 'license.negotiate', deal.license);
  assertPossible('uploadContract', deal, change.now);
  if (deal.contracts[0]?.file_id === file.id)
    throw new Problem('already-exists', 'That upload is already the newest contract.');
  if (scheduleDigest && deal.contracts[0]?.schedule_digest === scheduleDigest && deal.license.review_state !== 'Denied')
    throw new Problem('already-exists', 'A Schedule A with these terms is already the newest contract.');
  if (deal.contracts.length >= MAX_CONTRACTS) {
    throw new Problem('limit-reached', `A license holds up to ${MAX_CONTRACTS} contracts. Withdraw an old one first.`);
  }

  const isLicensee = actor.accountId === deal.license.licensee_id;
  const notes = body.notes?.trim() ?? '';
  const id = newId();
  await keepUpload(change, file);
  await change.db('license_contracts').insert({
    id,
    license_id: deal.license.id,
    added_in: nextRevision(deal.license),
    file_id: file.id,
    name,
    notes,
    document_id: body.documentId?.trim() || null,
    schedule_digest: scheduleDigest,
    // The other party will open it, so its name must make it open as a PDF.
    filename: extensionOf(file.filename) === 'pdf' ? file.filename : 'contract.pdf',
    byte_size: file.byte_size,
    sha256: file.sha256,
    account_id: actor.accountId,
    uploaded_by: actor.userId,
    created_at: change.now,
    scanned_at: change.scanner ? change.now : null,
    accepted_at: isLicensee ? change.now : null,
  });
  const saved = await saveLicense(change, isLicensee ? deal.license : withTimeToRespond(deal.license, change.now), {
    type: 'license.contract_added',
    contractId: id,
    contractName: name,
    comment: readComment(notes),
    submits: isLicensee ? 'Contract' : undefined,
  });
  return present((await presentLicense(change, saved)).contracts[0], 'contract');
}

export const removeContract: Handler<'removeContract'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, now } = change;
    const deal = await lockDeal(change, path.id);
    authorize(actor, 'license.negotiate', deal.license);
    const contract = found(
      deal.contracts.find(({ id }) => id === path.contractId),
      'contract',
    );
    if (contract.account_id !== actor.accountId)
      throw new Problem('forbidden', 'Only the party that filed a contract can withdraw it.');
    assertPossible('removeContract', deal, now);

    await db('license_contracts').where({ id: contract.id }).update({ deleted_at: now });
    const event = { type: 'license.contract_removed', contractId: contract.id, contractName: contract.name } as const;
    const isLicensee = actor.accountId === deal.license.licensee_id;
    const license = isLicensee ? deal.license : withTimeToRespond(deal.license, now);
    return presentLicense(change, await saveLicense(change, license, event));
  });

async function assertPdf({ storage }: Context, file: FileRow, pointer: string): Promise<void> {
  if (file.byte_size > MAX_BYTES)
    throw new Problem('too-large', `${file.filename} is over the limit of 50 MB for a contract.`);
  const head = await buffer(
    await storage.read(contentKey(file.id), { start: 0, end: Math.min(file.byte_size, 1024) - 1 }),
  );
  // Some scanners and mailers put a byte-order mark or blank lines before the header.
  if (!/^\s*%PDF-\d/.test(head.toString('utf8'))) {
    throw invalidField(pointer, `${file.filename} is not a PDF, whatever its name says.`, 'file-type');
  }
}
