import type { Knex } from 'knex';
import type { AccountActor } from '../../access/actor';
import { permissionsOf } from '../../access/permissions';
import type { Schema } from '../../platform/api';
import { present } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { prepareLookup } from '../../platform/database/lookup';
import { prepareRead } from '../../platform/database/prepared';
import { Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';
import type { TokenClaims } from '../../platform/tokens';

interface Standing {
  id: string;
  role: Schema<'PlatformRole'> | null;
  disabled_at: number | null;
  organization_id: string | null;
  organization_role: Schema<'OrganizationRole'> | null;
  organization_disabled_at: number | null;
}

function withStanding(users: Knex.QueryBuilder): Knex.QueryBuilder {
  return users
    .join('accounts', 'accounts.id', 'users.id')
    .leftJoin('memberships', 'memberships.user_id', 'users.id')
    .leftJoin('accounts as organizations', 'organizations.id', 'memberships.organization_id')
    .select(
      'users.id',
      'users.role',
      'accounts.disabled_at',
      'organizations.disabled_at as organization_disabled_at',
      'memberships.organization_id',
      'memberships.role as organization_role',
    );
}

const readUser = prepareRead<{ userId: string }, Standing>((db, value) =>
  withStanding(db('users').where('users.id', value('userId'))),
);

const findSessionUser = prepareLookup<Standing>('sessions.id', (db) =>
  withStanding(db('sessions').join('users', 'users.id', 'sessions.user_id')),
);

function isDisabledOrganization(user: Standing, accountId: string): boolean {
  return accountId === user.organization_id && user.organization_disabled_at !== null;
}

/** Undefined if the user may not act as that account, as after leaving the organization. */
function actAs(user: Standing, accountId: string): AccountActor | undefined {
  if (user.disabled_at !== null) throw new Problem('account-disabled', 'Account is disabled');
  const role = accountId === user.id ? 'admin' : accountId === user.organization_id ? user.organization_role : null;
  if (!role || isDisabledOrganization(user, accountId)) return undefined;
  const permissions = user.role ? permissionsOf[role] : [];
  return { kind: 'account', userId: user.id, accountId, role: user.role, permissions };
}

/** A member of an organization acts as it, unless they have chosen an account that they may still act as. */
export async function loadActor(db: Queryable, userId: string, chosen?: string | null): Promise<AccountActor> {
  const user = present((await readUser(db, { userId }))[0], 'user');
  const usual = actAs(user, user.organization_id ?? user.id) ?? actAs(user, user.id);
  return present((chosen ? actAs(user, chosen) : undefined) ?? usual, 'account');
}

export async function loadActorAs(db: Queryable, userId: string, accountId: string): Promise<AccountActor | undefined> {
  const [user] = await readUser(db, { userId });
  if (user && isDisabledOrganization(user, accountId))
    throw new Problem('account-disabled', 'This organization is disabled.');
  return user && actAs(user, accountId);
}

/** Read afresh for each request, so that signing out or losing a role counts at once. */
export async function authenticateSession(
  { db }: Services,
  claims: Extract<TokenClaims, { use: 'access' }>,
): Promise<AccountActor | undefined> {
  const user = await findSessionUser(db, claims.session);
  const actor = user && actAs(user, claims.account);
  return actor && { ...actor, sessionId: claims.session };
}
