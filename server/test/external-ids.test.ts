import type { AssetInput } from '@licet/sdk';
import { beforeAll, expect, it } from 'vitest';
import { publish } from './support/deals';
import { picture } from './support/files';
import { foundStudio, joinStudio, type Person, signUp } from './support/people';
import { refusal } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();
let owner: Person;
let other: Person;
beforeAll(async () => {
  [owner, other] = await Promise.all([signUp(server), signUp(server)]);
});

const idsOf = ({ results }: { results: { id: string }[] }) => results.map(({ id }) => id);

async function race(input: AssetInput) {
  const file = await picture();
  const uploads = await Promise.all([1, 2, 3, 4].map(() => owner.files.upload(file)));
  const asset = { type: 'Image', title: 'Raced', terms: { useCases: ['Games'] } } satisfies AssetInput;
  const saves = uploads.map(({ path }) => owner.assets.set({ ...asset, newMedia: [{ path }], ...input }));
  const outcomes = await Promise.allSettled(saves);
  return outcomes.map((outcome) => (outcome.status === 'fulfilled' ? 'created' : outcome.reason.code)).sort();
}

it('keeps an external id unique in its account, with case and accents counting', async () => {
  const first = await publish(server, owner, { title: 'First', externalId: ' cafe\u0301-1 ' });
  expect(first.externalId).toBe('caf\u00e9-1');
  const second = await publish(server, owner, { externalId: 'CAF\u00c9-1' });
  await publish(server, owner, { externalId: 'cafe-1' });
  await publish(server, other, { externalId: 'caf\u00e9-1' });

  expect(idsOf(await owner.assets.searchOwned({ externalId: 'caf\u00e9-1' }))).toEqual([first.id]);
  await owner.assets.archive(first.id);
  expect(idsOf(await owner.assets.lookup({ externalIds: ['cafe\u0301-1', 'unknown'] }))).toEqual([first.id]);
  expect(await refusal(owner.assets.set({ id: second.id, externalId: 'caf\u00e9-1' }))).toMatchObject({
    status: 409,
    errors: [{ pointer: '/externalId', message: expect.stringContaining('the archived asset "First"') }],
  });

  expect((await owner.assets.set({ id: first.id, title: 'Renamed' })).externalId).toBe('caf\u00e9-1');
  expect((await owner.assets.set({ id: first.id, externalId: null })).externalId).toBeUndefined();
  expect((await owner.assets.set({ id: second.id, externalId: 'caf\u00e9-1' })).externalId).toBe('caf\u00e9-1');
  expect(await refusal(owner.assets.set({ id: first.id, externalId: 'a\nb' }))).toMatchObject({ status: 400 });
});

it('shows an external id to no other account', async () => {
  const { id } = await publish(server, owner, { externalId: 'R&D #7/b+', visibility: 'Public' });
  expect(idsOf(await owner.assets.searchOwned({ externalId: 'R&D #7/b+' }))).toEqual([id]);
  expect(await other.assets.get(id)).not.toHaveProperty('externalId');
  expect(idsOf(await other.assets.lookup({ ids: [id], externalIds: ['R&D #7/b+'] }))).toEqual([]);
});

it.each([{ externalId: 'raced' }, { refuseDuplicate: true }])(
  'makes one asset of four that race with %o',
  async (input) => {
    expect(await race(input)).toEqual(['already-exists', 'already-exists', 'already-exists', 'created']);
  },
);

it('carries an external id to an organization, unless it is taken there', async () => {
  const admin = await foundStudio(server);
  const artist = await signUp(server);
  const free = await publish(server, artist, { title: 'A free one', externalId: 'A-1' });
  const clashing = await publish(server, artist, { title: 'B taken', externalId: 'A-2' });
  await publish(server, admin, { title: 'Theirs', externalId: 'A-2' });
  await joinStudio(server, admin, 'uploader', artist);
  const move = (...assetIds: string[]) => artist.organizations.moveAssets(admin.accountId, { assetIds });

  expect(await refusal(move(free.id, clashing.id))).toMatchObject({
    status: 409,
    message: 'The external id "A-2" already belongs to "Theirs".',
  });
  expect(idsOf(await admin.assets.lookup({ externalIds: ['A-1'] }))).toEqual([]);
  await move(free.id);
  expect(idsOf(await admin.assets.lookup({ externalIds: ['A-1'] }))).toEqual([free.id]);
});
