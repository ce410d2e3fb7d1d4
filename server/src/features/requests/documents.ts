// A request's documents are its license's contracts.
import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import type { Context, Handler } from '../../platform/handler';
import { wholeList } from '../../platform/pagination';
import { found, invalidField, Problem } from '../../platform/problems';
import { truncate } from '../../platform/text';
import { linkTo } from '../files/downloads';
import { findUpload } from '../files/uploads';
import { fileContract } from '../licenses/contracts';
import { findDeal, findLicense } from '../licenses/load';
import { presentLicense } from '../licenses/present';
import { presentDocument, presentRequest } from './present';

export const addLicenseUpload: Handler<'addLicenseUpload'> = async (request) => {
  const { upload, moveFileOpts } = request.body;
  const pointer = moveFileOpts ? '/moveFileOpts/sourcePath' : '/upload/storageSpecs/originalStorageFullPath';
  const path = moveFileOpts?.sourcePath ?? upload?.storageSpecs?.originalStorageFullPath;
  if (!path) throw invalidField('/moveFileOpts', 'Name the uploaded file in moveFileOpts.sourcePath.');
  await fileDocument(request, request.path.id, { path, documentId: upload?.licenseeSuppliedDocumentId }, pointer);
  return presentRequest(request, await findDeal(request, request.path.id));
};

export const registerLicenseDocument: Handler<'registerLicenseDocument'> = async (request) => {
  const { sourcePath: path, licenseeSuppliedDocumentId: documentId } = request.body;
  const contract = await fileDocument(request, request.path.id, { path, documentId }, '/sourcePath');
  return linkTo(request, { via: 'contract', license: request.path.id, contract: contract.id });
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
async function fileDocument(
  context: Context,
  licenseId: string,
  document: Pick<Schema<'NewContract'>, 'path' | 'documentId'>,
  pointer: string,
): Promise<Schema<'Contract'>> {
  authorize(context.actor, 'license.negotiate', await findLicense(context, licenseId));
  const { filename } = await findUpload(context, document.path, pointer);
  const stem = truncate(filename.replace(/\.pdf$/i, ''), 100).trim();
  try {
    return await fileContract(context, licenseId, { ...document, name: [...stem].length > 3 ? stem : 'Schedule A' });
  } catch (error) {
    const isOfFile = error instanceof Problem && error.extras.errors?.[0]?.pointer === '/path';
    throw isOfFile ? invalidField(pointer, error.message, error.code) : error;
  }
}
