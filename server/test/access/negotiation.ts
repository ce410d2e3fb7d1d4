import { requestLicense } from '../support/deals';
import { signUp } from '../support/people';
import type { Cast } from './cast';
import { creators, type Expectation, outsiders, owners, partyReaders } from './expectations';

const byCreator = { allowed: creators.managers, unseen: outsiders };
const byOwner = { allowed: owners.managers, unseen: outsiders };
const byEither = { allowed: [...owners.managers, ...creators.managers], unseen: outsiders };

let changes = 0;
const aChange = () => ({ terms: { minSpendByLicenseeInUsd: ++changes } });

/** The Active license, without the proposal that an earlier call may have left open. */
async function settled({ owner, creator, active }: Cast) {
  const { openAmendment: open } = await owner.licenses.get(active.id);
  if (open) await (open.party === 'Licensor' ? owner : creator).amendments.withdraw(active.id, open.id, {});
  return active.id;
}

async function creatorsProposal(cast: Cast) {
  const { openAmendment: open } = await cast.owner.licenses.get(cast.active.id);
  const { id } =
    open?.party === 'Licensee' ? open : await cast.creator.amendments.propose(await settled(cast), aChange());
  return { path: { id: cast.active.id, amendmentId: id }, body: {} };
}

export const negotiationExpectations: Record<string, Expectation> = {
  changeLicenseSchedule: {
    ...byEither,
    call: async ({ creator, asset }) => ({ path: { id: (await requestLicense(creator, asset)).id }, body: aChange() }),
  },
  acceptLicenseSchedule: {
    ...byCreator,
    async call({ owner, creator, asset }) {
      const { id, revision } = await owner.licenses.changeSchedule(
        (await requestLicense(creator, asset)).id,
        aChange(),
      );
      return { path: { id }, body: { revision } };
    },
  },
  extendLicense: {
    ...byOwner,
    call: async ({ creator, asset }) => ({
      path: { id: (await requestLicense(creator, asset)).id },
      body: { days: 1 },
    }),
  },
  // From another creator, because a revocation makes a creator's later assets Pending.
  revokeLicenseAsset: {
    allowed: owners.managers,
    unseen: [...creators.managers, ...outsiders],
    async call({ server, asset }) {
      const { id } = await requestLicense(await signUp(server), asset);
      return { path: { id, assetId: asset.id }, body: {} };
    },
  },
  commentOnLicense: { ...byEither, call: ({ active }) => ({ path: { id: active.id }, body: { comment: 'Hello' } }) },
  previewAmendment: { ...byEither, call: async (cast) => ({ path: { id: await settled(cast) }, body: aChange() }) },
  proposeAmendment: { ...byEither, call: async (cast) => ({ path: { id: await settled(cast) }, body: aChange() }) },
  acceptAmendment: { ...byOwner, call: creatorsProposal },
  declineAmendment: { ...byOwner, call: creatorsProposal },
  withdrawAmendment: { ...byCreator, call: creatorsProposal },
  listAmendments: { allowed: partyReaders, unseen: outsiders, call: ({ active }) => ({ path: { id: active.id } }) },
};
