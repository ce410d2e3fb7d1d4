import type { Schema } from '../../platform/api';
import type { Context } from '../../platform/handler';
import type { Deal } from '../licenses/deal';
import { presentLicenseEvents } from '../licenses/history';
import { presentLicense } from '../licenses/present';

const MAX_EVENTS = 100;

export async function presentRequest(context: Context, deal: Deal): Promise<Schema<'LicenseRequest'>> {
  const license = await presentLicense(context, deal);
  const newest = await context
    .db('events')
    .where({ subject_id: license.id })
    .where('type', 'like', 'license.%')
    .orderBy('sequence', 'desc')
    .limit(MAX_EVENTS);
  return {
    ...license,
    uploads: Object.fromEntries(license.contracts.map((contract) => [contract.id, presentDocument(contract)])),
    events: await presentLicenseEvents(context.db, newest.reverse()),
  };
}

export function presentDocument(contract: Schema<'Contract'>): Schema<'UploadedDocument'> {
  return {
    documentType: 'ScheduleA',
    storageSpecs: {
      extension: 'pdf',
      generatedDocumentId: contract.id,
      generatedFileName: `${contract.id}.pdf`,
      originalFileName: contract.filename,
      originalStorageFullPath: contract.path,
      generatedStorageFullPath: contract.path,
    },
    uploadedAt: contract.createdAt,
    uploadedBy: contract.uploadedBy,
    licenseeSuppliedDocumentId: contract.documentId,
  };
}
