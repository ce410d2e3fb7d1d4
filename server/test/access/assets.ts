import { picture } from '../support/files';
import { creators, everyone, type Expectation, members, outsiders, owners, readers } from './expectations';

const others = [...creators.all, ...outsiders];

export const assetExpectations: Record<string, Expectation> = {
  uploadFile: {
    allowed: [...owners.uploaders, ...creators.uploaders, ...outsiders],
    async call() {
      const body = new FormData();
      body.set('file', await picture());
      return { body };
    },
  },
  setAsset: {
    allowed: owners.uploaders,
    unseen: [...creators.uploaders, ...outsiders],
    call: ({ hidden }) => ({ body: { id: hidden.id, title: 'Renamed' } }),
  },
  setAssetVisibility: {
    allowed: owners.uploaders,
    call: ({ asset }) => ({ path: { id: asset.id }, body: { visibility: 'Public' } }),
  },
  getAsset: { allowed: owners.all, unseen: others, call: ({ hidden }) => ({ path: { id: hidden.id } }) },
  getAssetTermsOfService: {
    allowed: owners.all,
    unseen: others,
    call: ({ hidden }) => ({ path: { assetId: hidden.id } }),
  },
  getTermsRevision: { allowed: members, call: () => ({ path: { id: 'default', revision: '1' } }) },
  getTermsOfService: { allowed: members, call: () => ({ path: { id: 'default' } }) },
  lookupAssets: { allowed: members, call: ({ asset }) => ({ body: { sha256: [asset.media[0].sha256] } }) },
  searchAssets: { allowed: members },
  searchOwnedAssets: { allowed: members },
  listAssetOwners: { allowed: members },
  listAssetProperties: { allowed: members },
  listAssets: { allowed: members },
  listAssetsByIds: { allowed: members, call: ({ asset }) => ({ query: { ids: asset.id } }) },
  searchProjectAssets: { allowed: members },
  listLicensedAssetIds: { allowed: readers },

  getOwnedMediaLink: { allowed: owners.all, call: ({ asset }) => ({ path: { mediaId: asset.media[0].id } }) },
  getAssetMediaLink: {
    // An uploader may not read licenses, so it cannot download through one either.
    allowed: [...owners.all, ...creators.readers],
    call: ({ asset }) => ({ path: { assetId: asset.id, mediaId: asset.media[0].id } }),
  },
  // The link itself is the credential.
  downloadFile: {
    allowed: everyone,
    async call({ owner, asset }) {
      const { url } = await owner.files.getOwnedMediaLink(asset.media[0].id);
      return { path: { token: url.slice(url.lastIndexOf('/') + 1) } };
    },
  },
  getPreview: {
    allowed: [],
    unseen: everyone,
    call: ({ hidden }) => ({ path: { mediaId: hidden.media[0].id, size: 'sm' } }),
  },
};
