import { z } from 'zod';
import type { AccountActor } from '../../access/actor';
import type { Services } from '../../platform/services';
import { loadActorAs } from '../accounts/load-actor';
import { loadKeyActor } from '../api-keys/authenticate';

/** Who asked for a signed link: a person acting as an account, or an API key. */
export const askerSchema = z.union([
  z.object({ key: z.string() }),
  z.object({ user: z.string(), account: z.string() }),
]);

export type Asker = z.infer<typeof askerSchema>;

export function askerOf(actor: AccountActor): Asker {
  return actor.apiKeyId ? { key: actor.apiKeyId } : { user: actor.userId, account: actor.accountId };
}

/** Undefined once the person has left the account, or the key has stopped. */
export function loadAsker(services: Pick<Services, 'db' | 'clock'>, asker: Asker): Promise<AccountActor | undefined> {
  return 'key' in asker ? loadKeyActor(services, asker.key) : loadActorAs(services.db, asker.user, asker.account);
}
