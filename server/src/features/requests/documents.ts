// A request's documents are its license's contracts.
import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import type { Context, Handler } from '../../platform/handler';
import { wholeList } from '../../platform/pagination';
import { found, invalidField } from '../../platform/problems';
import { truncate } from '../../platform/text';
import { transact } from '../../platform/transaction';
import { linkTo } from '../files/downloads';
import { findUpload } from '../files/uploads';
import { checkContract, type CheckedContract, fileContract } from '../licenses/contracts';
import { findDeal, findLicense } from '../licenses/load';
import { presentLicense } from '../licenses/present';
import { presentDocument, presentRequest } from './present';

export const addLicenseUpload: Handler<'addLicenseUpload'> = async (request) => {
  const { upload, moveFileOpts } = request.body;
  const pointer = moveFileOpts ? '/moveFileOpts/sourcePath' : '/upload/storageSpecs/originalStorageFullPath';
  const path = moveFileOpts?.sourcePath ?? upload?.storageSpecs?.originalStorageFullPath;
  if (!path) throw invalidField('/moveFileOpts', 'Name the uploaded file in moveFileOpts.sourcePath.');
  const documentId = upload?.licenseeSuppliedDocumentId;
  const checked = await checkDocument(request, request.path.id, { path, documentId }, pointer);
  return transact(request, async (change) => {
    await fileContract(change, checked);
    return presentRequest(change, await findDeal(change, change.path.id));
  });
};

export const registerLicenseDocument: Handler<'registerLicenseDocument'> = async (request) => {
  const { sourcePath: path, licenseeSuppliedDocumentId: documentId } = request.body;
  const checked = await checkDocument(request, request.path.id, { path, documentId }, '/sourcePath');
  return transact(request, async (change) => {
    const contract = await fileContract(change, checked);
    return linkTo(change, { via: 'contract', license: change.path.id, contract: contract.id });
  });
};

export const listLicenseUploads: Handler<'listLicenseUploads'> = async (request) => {
  const { contracts } = await presentLicense(request, await findDeal(request, request.path.id));
  return wholeList(contracts.map(presentDocument));
};

export const getLicensePreviewLink: Handler<'getLicensePreviewLink'> = async (request) => {
  const { license, contracts } = await findDeal(request, request.path.id);
  return linkTo(request, { via: 'contract', license: license.id, contract: found(contracts[0], 'contract').id });
};

/** `pointer` is where this call takes the upload's path, so that a refusal of the file names that field. */
async function checkDocument(
  context: Context,
  licenseId: string,
  document: Pick<Schema<'NewContract'>, 'path' | 'documentId'>,
  pointer: string,
): Promise<CheckedContract> {
  authorize(context.actor, 'license.negotiate', await findLicense(context, licenseId));
  const { filename } = await findUpload(context, document.path, pointer);
  const stem = truncate(filename.replace(/\.pdf$/i, ''), 100).trim();
  return checkContract(context, licenseId, { ...document, name: [...stem].length > 3 ? stem : 'Schedule A' }, pointer);
}
