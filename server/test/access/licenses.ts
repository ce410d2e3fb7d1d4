import { pdf } from '../support/files';
import type { Cast } from './cast';
import { creators, everyone, type Expectation, outsiders, owners, partyReaders, readers } from './expectations';

const byCreator = { allowed: creators.managers, unseen: outsiders };
const byOwner = { allowed: owners.managers, unseen: outsiders };
const byParties = { allowed: partyReaders, unseen: outsiders };
const ofNewestRecord = async ({ owner, active }: Cast) => ({
  path: { hash: (await owner.licenses.getCertificate(active.id)).hash },
});
const ofActive = ({ active }: Cast) => ({ path: { id: active.id } });

async function emptyLicense({ creator, owner, newProject }: Cast) {
  return creator.licenses.create({ project: (await newProject()).id, licensor: owner.accountId });
}

/** Not the key whose token the cast holds. */
async function spareKey(cast: Cast) {
  const { projectId } = await emptyLicense(cast);
  return { applicationId: (await cast.creator.traceKeys.create({ projectId, environment: 'Launch' })).id };
}

export const licenseExpectations: Record<string, Expectation> = {
  createProject: {
    allowed: [...owners.managers, ...creators.managers, ...outsiders],
    call: () => ({ body: { name: 'A project', useCase: 'Games' } }),
  },
  updateProject: {
    ...byCreator,
    call: ({ active }) => ({ path: { id: active.projectId }, body: { name: 'Renamed' } }),
  },
  getProject: { ...byParties, call: ({ active }) => ({ path: { id: active.projectId } }) },
  setProjectStatus: {
    allowed: [...owners.managers, ...creators.managers],
    unseen: outsiders,
    call: ({ active }) => ({ path: { id: active.projectId }, body: { status: 'Active' } }),
  },
  listLicenseeProjects: { allowed: readers },
  listLicensorProjects: { allowed: readers },
  listAssetProjects: { allowed: readers, call: ({ asset }) => ({ query: { assetId: asset.id } }) },
  addProjectLink: {
    ...byCreator,
    call: ({ active }) => ({ path: { id: active.projectId }, body: { type: 'Prototype', url: 'example.com' } }),
  },
  removeProjectLink: {
    ...byCreator,
    async call(cast) {
      const { projectId } = await emptyLicense(cast);
      const link = await cast.creator.projects.addLink(projectId, { type: 'Prototype', url: 'example.com' });
      return { path: { id: projectId, linkId: link.id } };
    },
  },

  createLicense: {
    allowed: creators.managers,
    unseen: [...owners.managers, ...outsiders],
    call: async ({ newProject, owner }) => ({ query: { project: (await newProject()).id, licensor: owner.accountId } }),
  },
  acceptLicenseTerms: {
    ...byCreator,
    call: async (cast) => ({ path: { id: (await emptyLicense(cast)).id, termsId: 'default' } }),
  },
  addLicenseAsset: {
    ...byCreator,
    call: async ({ newLicense, guarded }) => ({ path: { id: (await newLicense()).id, assetId: guarded.id } }),
  },
  removeLicenseAsset: {
    ...byCreator,
    call: async ({ newLicense, asset }) => ({ path: { id: (await newLicense()).id, assetId: asset.id } }),
  },
  reviewLicenseAsset: {
    ...byOwner,
    call: async ({ newLicense, guarded }) => ({
      path: { id: (await newLicense(guarded)).id, assetId: guarded.id },
      body: { outcome: 'Approved' },
    }),
  },
  reviewLicense: {
    ...byOwner,
    call: async ({ newLicense }) => ({
      path: { id: (await newLicense()).id },
      body: { phase: 'Prototype', outcome: 'Approved' },
    }),
  },
  addContract: {
    allowed: [...owners.managers, ...creators.managers],
    unseen: outsiders,
    async call(cast, caller) {
      const filer = caller?.accountId === cast.owner.accountId ? cast.owner : cast.creator;
      const { path } = await filer.files.upload(pdf());
      return { path: { id: (await emptyLicense(cast)).id }, body: { name: 'Agreement', path } };
    },
  },
  removeContract: {
    ...byCreator,
    async call({ newLicense }) {
      const { id, contract } = await newLicense();
      return { path: { id, contractId: contract.id } };
    },
  },
  // Cancelling, because a revocation would make this creator's later assets Pending. The license tests revoke.
  setLicenseStatus: {
    ...byCreator,
    call: async (cast) => ({ path: { id: (await emptyLicense(cast)).id }, body: { status: 'Cancelled' } }),
  },
  getLicense: { ...byParties, call: ofActive },
  listLicenseEvents: { ...byParties, call: ofActive },
  getLicenseTotals: { ...byParties, call: ofActive },
  getLicenseCertificate: { ...byParties, call: ofActive },
  getContractLink: {
    ...byParties,
    call: ({ active }) => ({ path: { id: active.id, contractId: active.contracts[0].id } }),
  },
  getLicensedMediaLink: {
    allowed: creators.readers,
    unseen: outsiders,
    call: ({ active, asset }) => ({ path: { licenseId: active.id, mediaId: asset.media[0].id } }),
  },
  searchLicenses: { allowed: readers, call: () => ({ body: {} }) },
  listLicenseInbox: { allowed: readers },
  listLicenses: { allowed: readers, call: () => ({ path: { party: 'Licensor' } }) },

  createTraceKey: {
    allowed: creators.admin,
    unseen: outsiders,
    call: async (cast) => ({ body: { projectId: (await emptyLicense(cast)).projectId, environment: 'Build' } }),
  },
  updateTraceKey: {
    allowed: creators.admin,
    unseen: outsiders,
    async call({ creator, active }) {
      const results = await creator.traceKeys.list({ projectId: active.projectId });
      return { path: { applicationId: results[0].id }, body: { name: 'Renamed' } };
    },
  },
  replaceTraceKey: {
    allowed: creators.admin,
    unseen: outsiders,
    call: async (cast) => ({ path: await spareKey(cast), body: { reason: 'It leaked.' } }),
  },
  disableTraceKey: {
    allowed: creators.admin,
    unseen: outsiders,
    call: async (cast) => ({ path: await spareKey(cast) }),
  },
  enableTraceKey: {
    allowed: creators.admin,
    unseen: outsiders,
    async call(cast) {
      const path = await spareKey(cast);
      await cast.creator.traceKeys.disable(path.applicationId);
      return { path };
    },
  },
  listTraceKeys: {
    allowed: creators.readers,
    unseen: outsiders,
    call: ({ active }) => ({ query: { projectId: active.projectId } }),
  },
  // No token stands in for a client's secret.
  createTraceToken: {
    allowed: [],
    otherwise: 401,
    call: () => ({ body: new URLSearchParams({ grant_type: 'client_credentials' }) }),
  },
  getOAuthMetadata: { allowed: everyone },
  getGrantKeySet: { allowed: everyone },
  listGrants: { allowed: ['trace token'], call: ({ asset }) => ({ query: { assetId: asset.id } }) },
  listEntitlements: { allowed: ['trace token'] },
  reportTraceEvents: {
    allowed: ['trace token'],
    call: () => ({ body: { events: [{ id: 'one', type: 'usage', occurredAt: new Date().toISOString() }] } }),
  },

  getLedger: { allowed: everyone },
  verifyCertificate: { allowed: everyone, call: () => ({ body: { file: btoa('{}') } }) },
  listLicenseRecords: { ...byParties, call: ofActive },
  getRecordCertificate: { ...byParties, call: ofNewestRecord },
  getCertificateLink: {
    ...byParties,
    call: async (cast) => ({ ...(await ofNewestRecord(cast)), query: { format: 'json' } }),
  },
  getLedgerRecord: { allowed: everyone, call: ofNewestRecord },
};
