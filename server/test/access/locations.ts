import type { Cast } from './cast';
import { creators, type Expectation, outsiders, owners, partyReaders } from './expectations';

let declared = 0;
const aPlace = () => ({ url: `example.com/${++declared}` });

async function proposed({ creator, active }: Cast) {
  const { id } = await creator.locations.declare(active.id, aPlace());
  return { path: { id: active.id, locationId: id }, body: {} };
}

async function accepted(cast: Cast) {
  const call = await proposed(cast);
  await cast.owner.locations.accept(call.path.id, call.path.locationId, {});
  return call;
}

export const locationExpectations: Record<string, Expectation> = {
  listLocations: { allowed: partyReaders, unseen: outsiders, call: ({ active }) => ({ path: { id: active.id } }) },
  declareLocation: {
    allowed: creators.managers,
    unseen: outsiders,
    call: ({ active }) => ({ path: { id: active.id }, body: aPlace() }),
  },
  acceptLocation: { allowed: owners.managers, unseen: outsiders, call: proposed },
  declineLocation: { allowed: owners.managers, unseen: outsiders, call: proposed },
  withdrawLocation: { allowed: [...owners.managers, ...creators.managers], unseen: outsiders, call: accepted },
};
