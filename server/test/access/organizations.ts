import { randomUUID } from 'node:crypto';
import { publish } from '../support/deals';
import { picture } from '../support/files';
import { joinStudio, signUp } from '../support/people';
import type { Cast } from './cast';
import { creators, everyone, type Expectation, outsiders, owners } from './expectations';

const unseen = [...creators.all, ...outsiders];
const byAdmin = { allowed: owners.admin, unseen };
const keyManagers = [...owners.admin, ...creators.admin, ...outsiders];
const ofOwner = ({ owner }: Cast) => ({ path: { id: owner.accountId } });
const newInvite = () => ({ email: `${randomUUID()}@example.test`, role: 'viewer' as const });
const uploadLogo = async ({ owner }: Cast) => ({ path: (await owner.files.upload(await picture())).path });

export const organizationExpectations: Record<string, Expectation> = {
  getOrganization: { allowed: owners.all, unseen, call: ofOwner },
  updateOrganization: { ...byAdmin, call: (cast) => ({ ...ofOwner(cast), body: { displayName: 'Owner Studio' } }) },
  setOrganizationLogo: { ...byAdmin, call: async (cast) => ({ ...ofOwner(cast), body: await uploadLogo(cast) }) },
  removeOrganizationLogo: { ...byAdmin, call: ofOwner },
  getLogo: {
    allowed: everyone,
    async call(cast) {
      const { owner } = cast;
      const { logoUrl = '' } = await owner.organizations.setLogo(owner.accountId, await uploadLogo(cast));
      return { path: { id: logoUrl.slice(logoUrl.lastIndexOf('/') + 1) } };
    },
  },

  listMembers: { allowed: owners.all, unseen, call: ofOwner },
  updateMember: {
    ...byAdmin,
    call: ({ owner, people }) => ({
      path: { id: owner.accountId, userId: people.get('owner viewer')?.userId ?? '' },
      body: { role: 'viewer' },
    }),
  },
  removeMember: {
    ...byAdmin,
    async call({ server, owner }, caller) {
      const member = caller === owner ? await joinStudio(server, owner, 'viewer') : owner;
      return { path: { id: owner.accountId, userId: member.userId } };
    },
  },
  leaveOrganization: {
    allowed: ['owner manager', 'owner uploader', 'owner viewer'],
    conflicting: owners.admin,
    unseen,
    async call(cast, caller) {
      // A stand-in leaves, because the other rows need the cast in place.
      const role = (['manager', 'uploader', 'viewer'] as const).find((r) => cast.people.get(`owner ${r}`) === caller);
      return { ...ofOwner(cast), token: role && (await joinStudio(cast.server, cast.owner, role)).token() };
    },
  },

  listMemberInvites: { ...byAdmin, call: ofOwner },
  inviteMember: { ...byAdmin, call: (cast) => ({ ...ofOwner(cast), body: newInvite() }) },
  withdrawMemberInvite: {
    ...byAdmin,
    async call({ owner }) {
      const invite = await owner.organizations.invite(owner.accountId, newInvite());
      return { path: { id: owner.accountId, inviteId: invite.id } };
    },
  },
  moveAssets: {
    allowed: owners.uploaders,
    unseen,
    async call(cast, caller) {
      const { server, people, asset } = cast;
      if (!caller || !owners.uploaders.some((role) => people.get(role) === caller)) {
        return { ...ofOwner(cast), body: { assetIds: [asset.id] } };
      }
      const { id } = await publish(server, await signUp(server));
      await server.services.db('assets').where({ id }).update({ owner_id: caller.userId });
      return { ...ofOwner(cast), body: { assetIds: [id] } };
    },
  },

  listApiKeys: { allowed: keyManagers },
  createApiKey: { allowed: keyManagers, call: () => ({ body: { name: 'A key', scopes: ['assets:read'] } }) },
  revokeApiKey: {
    allowed: owners.admin,
    unseen: [...creators.admin, ...outsiders],
    async call({ owner }) {
      const { apiKey: key } = await owner.apiKeys.create({ name: 'A key', scopes: ['assets:read'] });
      return { path: { id: key.id } };
    },
  },
  getCurrentApiKey: { allowed: [] },
};
