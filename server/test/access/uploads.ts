import { append, BYTES, creationHeaders, startUpload } from '../support/tus';
import type { Cast } from './cast';
import { creators, everyone, type Expectation, members, outsiders, owners } from './expectations';

const ownerOnly = { allowed: owners.uploaders, unseen: [...creators.uploaders, ...outsiders] };
const started = async ({ owner }: Cast) => ({ path: { id: (await startUpload(owner, 1)).id } });

export const uploadExpectations: Record<string, Expectation> = {
  describeUploads: { allowed: everyone },
  createUpload: { allowed: [...ownerOnly.allowed, ...ownerOnly.unseen], call: () => ({ headers: creationHeaders(1) }) },
  getUploadOffset: { ...ownerOnly, call: started },
  getUploadStatus: { ...ownerOnly, call: started },
  cancelUpload: { ...ownerOnly, call: started },
  appendToUpload: {
    ...ownerOnly,
    call: async (cast) => ({
      ...(await started(cast)),
      headers: { 'upload-offset': '0' },
      body: new Blob(['x'], { type: BYTES }),
    }),
  },
  finishUpload: {
    ...ownerOnly,
    async call(cast) {
      const call = await started(cast);
      await append(cast.owner, call.path.id, 0, Buffer.from('x'));
      return call;
    },
  },
  getStorageUsage: { allowed: members },
};
