import { present } from '../../platform/collections';
import type { Handler } from '../../platform/handler';
import { invalidField } from '../../platform/problems';
import { sortKey, trimmedText } from '../../platform/text';
import { transact } from '../../platform/transaction';
import { presentCurrentUser } from './present';
import { claimUsername, isTaken, readUsername, TAKEN } from './usernames';
import { recordAccountUpdate } from './users';

export const getCurrentUser: Handler<'getCurrentUser'> = ({ db, actor }) => presentCurrentUser(db, actor);

export const updateProfile: Handler<'updateProfile'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, body } = change;
    const name = trimmedText(body.displayName, '/displayName', 1);
    await db('accounts')
      .where({ id: actor.userId })
      .update({ display_name: name, name_key: sortKey(name) });
    await recordAccountUpdate(change, actor.userId, 'displayName');
    return presentCurrentUser(db, actor);
  });

export const validateUsername: Handler<'validateUsername'> = async ({ db, actor, body }) => {
  const username = readUsername(
    body.username,
    present(await db('accounts').where({ id: actor.userId }).first(), 'account'),
  );
  if (await isTaken(db, username, actor.userId)) throw invalidField('/username', TAKEN);
  return { username, available: true };
};

export const updateUsername: Handler<'updateUsername'> = (request) =>
  transact(request, async (change) => {
    await claimUsername(change, change.actor.userId, change.body.username);
    return presentCurrentUser(change.db, change.actor);
  });
