import { ApiKeyScope } from '@licet/sdk';
import { gates } from '../../src/access/gates';
import { type Cast, perCast, type Role, type Side } from './cast';

const gateOf: Record<string, string | readonly string[]> = gates;
const everyScope = Object.values(ApiKeyScope);
const secretsOf = perCast(() => new Map<string, string>());

export interface KeyCaller {
  name: string;
  secret: string;
  /** The role whose request it sends, and whose answer it gets unless it has a `status` of its own. */
  like: Role;
  status?: number;
}

async function keyOf(cast: Cast, side: Side, scopes: ApiKeyScope[]) {
  const secrets = secretsOf(cast);
  const id = `${side} ${scopes.join()}`;
  const secret = secrets.get(id) ?? (await cast[side].apiKeys.create({ name: 'Matrix', scopes })).secret;
  secrets.set(id, secret);
  return secret;
}

/**
 * The API keys that call an operation, on each side. Rows need not name them: a key with every scope fares as its
 * studio's manager does, a key with all but the operation's scopes is refused, and no key may do what takes a person.
 */
export async function keyCallers(cast: Cast, operationId: string): Promise<KeyCaller[]> {
  const gate = gateOf[operationId];
  const callers: KeyCaller[] = [];
  for (const side of ['owner', 'creator'] as const) {
    const like: Role = `${side} manager`;
    const full = { name: `${side} API key with every scope`, secret: await keyOf(cast, side, everyScope), like };
    if (typeof gate === 'string') {
      callers.push({ ...full, status: gate === 'open' ? undefined : gate === 'apiKey' ? 200 : 403 });
    } else {
      const others = everyScope.filter((scope) => !gate.includes(scope));
      const secret = await keyOf(cast, side, others);
      callers.push(full, { name: `${side} API key without the scope`, secret, like, status: 403 });
    }
  }
  return callers;
}
