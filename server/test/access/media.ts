import { submit } from '../support/deals';
import { fileOf, picture } from '../support/files';
import { zipOf } from '../support/media';
import type { Cast } from './cast';
import { creators, everyone, type Expectation, outsiders, owners } from './expectations';

const made = new WeakMap<Cast, ReturnType<typeof makeFiles>>();

async function makeFiles({ server, owner }: Cast) {
  const zip = fileOf(await zipOf({ 'notes.txt': 'Notes' }), 'set.zip');
  return { dataset: await submit(server, owner, zip, { type: 'Dataset' }), photo: await picture() };
}

function filesOf(cast: Cast) {
  const files = made.get(cast) ?? makeFiles(cast);
  made.set(cast, files);
  return files;
}

export const mediaExpectations: Record<string, Expectation> = {
  getClip: { allowed: [], unseen: everyone, call: ({ hidden }) => ({ path: { mediaId: hidden.media[0].id } }) },
  getEmbeddedMetadata: {
    allowed: [...owners.uploaders, ...creators.uploaders, ...outsiders],
    async call(cast, caller) {
      const { photo } = await filesOf(cast);
      const upload = await caller?.files.upload(photo).catch(() => undefined);
      return { query: { path: upload?.path ?? 'uploads/none' } };
    },
  },
  listArchiveEntries: {
    allowed: owners.all,
    unseen: [...creators.all, ...outsiders],
    async call(cast) {
      const { dataset } = await filesOf(cast);
      return { path: { assetId: dataset.id, mediaId: dataset.media[0].id } };
    },
  },
};
