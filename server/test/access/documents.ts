import { requestLicense } from '../support/deals';
import type { Cast } from './cast';
import { creators, type Expectation, outsiders, owners, partyReaders, readers } from './expectations';

const selection = ({ active, asset }: Cast) => ({ projectId: active.projectId, assets: [asset.id] });

async function readyDownload(cast: Cast) {
  const { id } = await cast.creator.downloads.prepare(selection(cast));
  await cast.server.settle();
  return { path: { id } };
}

const ofDownload = { allowed: creators.readers, unseen: [...owners.readers, ...outsiders], call: readyDownload };

const ofLicense: Expectation = {
  allowed: partyReaders,
  unseen: outsiders,
  call: ({ active }) => ({ path: { id: active.id } }),
};
const ofAccount = { allowed: [...owners.admin, ...creators.admin, ...outsiders] };

export const documentExpectations: Record<string, Expectation> = {
  prepareDownload: { allowed: creators.readers, unseen: outsiders, call: (cast) => ({ body: selection(cast) }) },
  getPreparedDownload: ofDownload,
  getPreparedDownloadLink: ofDownload,
  getScheduleALink: ofLicense,
  fileScheduleA: {
    allowed: [...owners.managers, ...creators.managers],
    unseen: outsiders,
    call: async ({ creator, asset }) => ({ path: { id: (await requestLicense(creator, asset)).id }, body: {} }),
  },
  getLicenseOdrl: ofLicense,
  getLicenseOdrlLink: ofLicense,
  getLicensesCsvLink: { allowed: readers, call: () => ({ path: { party: 'Licensor' } }) },
  getProjectsCsvLink: { allowed: readers },
  listLicenseAudit: ofLicense,
  getLicenseAuditCsvLink: ofLicense,
  verifyLicenseAudit: ofLicense,
  listAccountAudit: ofAccount,
  getAccountAuditCsvLink: ofAccount,
  verifyAccountAudit: ofAccount,
};
