import { publish } from '../support/deals';
import { fileOf } from '../support/files';
import type { Person } from '../support/people';
import type { Cast } from './cast';
import { creators, type Expectation, outsiders, owners } from './expectations';

const managers = [...owners.managers, ...creators.managers, ...outsiders];

/** The row is of the owner's asset, so it is a bad row for everyone else. */
async function sheet({ asset, owner }: Cast, caller: Person | undefined) {
  const file = fileOf(Buffer.from(`URL,Asset\nexample.com/copy,${asset.id}\n`), 'findings.csv');
  const { path } = await (caller ?? owner).files.upload(file).catch(() => ({ path: 'uploads/none' }));
  return { body: { path } };
}

export const findingSourceExpectations: Record<string, Expectation> = {
  // Whoever passes the rules is told that matching is off.
  scanForFindings: { allowed: [], conflicting: managers, call: () => ({ body: { path: 'uploads/none' } }) },
  previewFindingImport: { allowed: managers, call: sheet },
  importFindings: {
    allowed: managers,
    async call(cast, caller) {
      const own = caller && (await publish(cast.server, caller).catch(() => undefined));
      return sheet({ ...cast, asset: own ?? cast.asset }, caller);
    },
  },
};
