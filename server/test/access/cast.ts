import type { OrganizationRole } from '@licet/sdk';
import { advance, fileContract, product, publish, requestLicense } from '../support/deals';
import { foundStudio, joinStudio, type Person, signUp, signUpUnverified } from '../support/people';
import type { TestServer } from '../support/server';

const ORGANIZATION_ROLES = ['admin', 'manager', 'uploader', 'viewer'] as const;

export type Side = 'owner' | 'creator';
export type Role =
  `${Side} ${OrganizationRole}` | 'stranger' | 'operator' | 'unadmitted' | 'disabled' | 'trace token' | 'anonymous';

/** Two studios with a member in each role, and everyone else who might call. */
export async function assembleCast(server: TestServer) {
  const { db } = server.services;
  const tokens = new Map<Role, string | undefined>([['anonymous', undefined]]);
  const people = new Map<Role, Person>();
  const [owner, creator] = [await foundStudio(server, 'Owner Studio'), await foundStudio(server, 'Creator Studio')];

  for (const [side, admin] of [
    ['owner', owner],
    ['creator', creator],
  ] as const) {
    for (const role of ORGANIZATION_ROLES)
      people.set(`${side} ${role}`, role === 'admin' ? admin : await joinStudio(server, admin, role));
  }
  const [stranger, operator, disabled] = [
    await signUp(server),
    await signUp(server),
    await joinStudio(server, owner, 'admin'),
  ];
  await db('users').where({ id: operator.userId }).update({ role: 'operator' });
  await db('accounts').where({ id: disabled.userId }).update({ disabled_at: Date.now() });
  people.set('stranger', stranger).set('operator', operator).set('disabled', disabled);
  people.set('unadmitted', await signUpUnverified(server));
  for (const [role, person] of people) tokens.set(role, person.token());

  const asset = await publish(server, owner);
  const active = await advance(owner, creator, await requestLicense(creator, asset), 'Production');
  tokens.set('trace token', (await product(server, creator, active.projectId)).accessToken);
  const hidden = await publish(server, owner, { visibility: 'Private' });
  const guarded = await publish(server, owner, { terms: { evaluationNeedsApproval: true } });
  // A certificate is refused until its record is anchored.
  await server.settle();

  return {
    server,
    tokens,
    people,
    owner,
    creator,
    /** Public, and held by the Active license. */
    asset,
    /** Private. */
    hidden,
    /** Public, and Pending when it is added to a license. */
    guarded,
    active,
    newProject: () => creator.projects.create({ name: 'Another project', useCase: 'Games' }),
    /** A new license in Prototype with everything submitted. */
    async newLicense(held = asset) {
      const license = await requestLicense(creator, held);
      const link = await creator.projects.addLink(license.projectId, { type: 'Prototype', url: 'https://example.com' });
      return { ...license, link, contract: await fileContract(creator, license.id) };
    },
  };
}

export type Cast = Awaited<ReturnType<typeof assembleCast>>;

/** Makes something costly once for each cast. Files share their modules, and one file may need several casts. */
export function perCast<Made>(make: (cast: Cast) => Made): (cast: Cast) => Made {
  const made = new WeakMap<Cast, Made>();
  return (cast) => {
    const value = made.get(cast) ?? make(cast);
    made.set(cast, value);
    return value;
  };
}
