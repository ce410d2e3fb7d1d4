import type { Cast } from './cast';
import { creators, type Expectation, outsiders, owners } from './expectations';

const selection = ({ active, asset }: Cast) => ({ projectId: active.projectId, assets: [asset.id] });

async function readyDownload(cast: Cast) {
  const { id } = await cast.creator.downloads.prepare(selection(cast));
  await cast.server.settle();
  return { path: { id } };
}

const ofDownload = { allowed: creators.readers, unseen: [...owners.readers, ...outsiders], call: readyDownload };

export const documentExpectations: Record<string, Expectation> = {
  prepareDownload: { allowed: creators.readers, unseen: outsiders, call: (cast) => ({ body: selection(cast) }) },
  getPreparedDownload: ofDownload,
  getPreparedDownloadLink: ofDownload,
};
