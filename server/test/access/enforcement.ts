import { recordFinding } from '../support/findings';
import { letter } from '../support/takedowns';
import { type Cast, perCast } from './cast';
import { creators, type Expectation, outsiders, owners, readers } from './expectations';

const managing = { allowed: owners.managers, unseen: [...creators.managers, ...outsiders] };
const reading = { allowed: owners.readers, unseen: [...creators.readers, ...outsiders] };

let found = 0;

async function finding({ owner, asset }: Cast) {
  return { id: (await recordFinding(owner, `https://example.org/copies/${++found}`, asset)).id };
}

async function notice(cast: Cast) {
  return { id: (await cast.owner.takedowns.prepare((await finding(cast)).id, letter)).id };
}

/** Setting a PDF for each caller would be slow. */
const sharedNotice = perCast(async (cast) => ({ path: await notice(cast) }));

export const enforcementExpectations: Record<string, Expectation> = {
  previewFindingRevocation: { ...managing, call: async (cast) => ({ path: await finding(cast) }) },
  revokeFinding: {
    ...managing,
    async call(cast) {
      const path = await finding(cast);
      await cast.owner.findings.override(path.id, { isAuthorized: true });
      return { path, body: { licenses: [] } };
    },
  },
  offerFindingLicense: { ...managing, call: async (cast) => ({ path: await finding(cast), body: {} }) },
  getTakedownDraft: { ...managing, call: async (cast) => ({ path: await finding(cast) }) },
  prepareTakedown: { ...managing, call: async (cast) => ({ path: await finding(cast), body: letter }) },
  listTakedowns: { allowed: readers },
  getTakedown: { ...reading, call: sharedNotice },
  getTakedownNoticeLink: { ...reading, call: sharedNotice },
  addTakedownStep: { ...managing, call: async (cast) => ({ ...(await sharedNotice(cast)), body: { note: 'Asked.' } }) },
  deleteTakedown: { ...managing, call: async (cast) => ({ path: await notice(cast) }) },
};
