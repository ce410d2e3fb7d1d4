import { pdf } from '../support/files';
import { type Cast, perCast } from './cast';
import { creators, type Expectation, outsiders, partyReaders, readers } from './expectations';

const byCreator = { allowed: creators.managers, unseen: outsiders };
const byParties = { allowed: partyReaders, unseen: outsiders };
const ofActive = ({ active }: Cast) => ({ path: { id: active.id } });

const inPrototype = perCast(async ({ newLicense }) => (await newLicense()).id);

/** Either party may file a contract, from an upload of its own. */
const filing = (bodyFor: (sourcePath: string) => object): Expectation => ({
  allowed: partyReaders.filter((role) => !role.endsWith('viewer')),
  unseen: outsiders,
  async call(cast, caller) {
    const uploader = caller?.accountId === cast.owner.accountId ? cast.owner : cast.creator;
    return { path: { id: await inPrototype(cast) }, body: bodyFor((await uploader.files.upload(pdf())).path) };
  },
});

export const requestExpectations: Record<string, Expectation> = {
  createLicenseRequest: {
    allowed: [...creators.managers, ...outsiders],
    call: ({ guarded }) => ({
      body: { assets: [{ id: guarded.id }], useCase: 'Games', description: 'A game', licenseeAgreedToTac: true },
    }),
  },
  updateLicenseRequest: { ...byCreator, call: ({ active }) => ({ body: { id: active.id, description: 'A game' } }) },
  setLicenseRequestDescription: {
    ...byCreator,
    call: (cast) => ({ ...ofActive(cast), body: { description: 'A game' } }),
  },
  saveMilestone: {
    ...byCreator,
    call: async (cast) => ({
      path: { id: await inPrototype(cast), milestoneId: 'proto' },
      body: { milestone: { submission: { link: 'example.com' } } },
    }),
  },
  addLicenseUpload: filing((sourcePath) => ({ moveFileOpts: { sourcePath } })),
  registerLicenseDocument: filing((sourcePath) => ({ sourcePath })),
  getLicenseRequest: { ...byParties, call: ofActive },
  listLicenseUploads: { ...byParties, call: ofActive },
  getLicensePreviewLink: { ...byParties, call: ofActive },
  getRequestInitPage: { allowed: readers, call: ({ asset }) => ({ query: { assetId: asset.id } }) },
  getRequestEditPage: {
    ...byParties,
    call: ({ asset, active }) => ({ query: { assetId: asset.id, licenseId: active.id } }),
  },
};
