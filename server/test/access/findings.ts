import { picture } from '../support/files';
import type { Cast } from './cast';
import { creators, everyone, type Expectation, outsiders, owners, readers } from './expectations';

const strangers = { read: [...creators.readers, ...outsiders], write: [...creators.managers, ...outsiders] };
const input = ({ asset }: Cast) => ({ url: 'https://example.com/copy', assets: [{ id: asset.id }] });

async function withEvidence(cast: Cast) {
  const { path } = await cast.owner.files.upload(await picture());
  return cast.owner.findings.create({ ...input(cast), evidencePath: path });
}

const changing = (body?: object): Expectation => ({
  allowed: owners.managers,
  unseen: strangers.write,
  call: async (cast) => ({ path: { id: (await cast.owner.findings.create(input(cast))).id }, body }),
});

const reading: Expectation = {
  allowed: owners.readers,
  unseen: strangers.read,
  call: async (cast) => ({ path: { id: (await withEvidence(cast)).id } }),
};

export const findingExpectations: Record<string, Expectation> = {
  listFindings: { allowed: readers },
  getFindingSummary: { allowed: readers },
  getFindingsCsvLink: { allowed: readers },
  getFinding: reading,
  getFindingEvidenceLink: reading,
  getFindingPreview: {
    allowed: everyone,
    async call(cast) {
      const { id, contentPreview = '' } = await withEvidence(cast);
      return { path: { id }, query: Object.fromEntries(new URL(contentPreview).searchParams) };
    },
  },
  createFinding: { allowed: owners.managers, unseen: strangers.write, call: (cast) => ({ body: input(cast) }) },
  updateFinding: changing({ impressions: 5 }),
  deleteFinding: changing(),
  dismissFinding: changing(),
  reopenFinding: changing(),
  overrideFinding: changing({ isAuthorized: true }),
  clearFindingOverride: changing(),
};
