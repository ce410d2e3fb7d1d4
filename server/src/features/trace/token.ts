// The OAuth 2.0 client-credentials grant (RFC 6749 section 4.4).
import { unescape } from 'node:querystring';
import type { Schema } from '../../platform/api';
import type { TraceKeyRow } from '../../platform/database/tables/trace';
import type { Handler } from '../../platform/handler';
import { matchesHash } from '../../platform/ids';
import { invalidField, Problem } from '../../platform/problems';
import { limitRate, networkOf } from '../../platform/rate-limits';
import { issueToken, TOKEN_SECONDS } from '../../platform/tokens';
import { keysOfOpenAccounts } from './authenticate';

const GRANT_TYPE = 'client_credentials';

/** The only one. Whatever a client asks for, it is told that it got this. */
const SCOPE = 'trace';

export const createTraceToken: Handler<'createTraceToken'> = async (request) => {
  const { db, body, http, clock } = request;
  if (body.grant_type !== GRANT_TYPE) {
    const message = `grant_type must be ${GRANT_TYPE}.`;
    const errors = [{ in: 'body', pointer: '/grant_type', message } as const];
    throw new Problem('invalid-request', message, { errors, members: { error: 'unsupported_grant_type' } });
  }

  const authorization = http.header('authorization');
  const [clientId = '', secret = ''] = credentialsOf(authorization, body);
  const refusal = (message: string): Problem =>
    new Problem('invalid-credentials', message, {
      members: { error: 'invalid_client' },
      // Only after an attempt by header, as RFC 6749 asks: a browser answers that challenge with a password prompt.
      headers: authorization ? { 'WWW-Authenticate': 'Basic realm="Licet"' } : {},
    });
  const network = networkOf(http.address);
  await limitRate(request, [['token', network]]);
  const key = await keysOfOpenAccounts(db)
    .where({ client_id: clientId })
    .first<TraceKeyRow | undefined>('trace_keys.*');
  if (!key || !matchesHash(secret, key.secret_hash)) {
    // Unlike a password, a secret is too long to guess. So servers that still try an old one never lock out the new one.
    await limitRate(request, [['wrongClientSecret', `${network} ${clientId}`]]);
    throw refusal('The client id or secret is wrong.');
  }
  if (key.disabled_at !== null) throw refusal('This trace key is disabled. Enable it under Project Credentials.');

  const { id, generation } = key;
  await db('trace_keys').where({ id, generation }).update({ last_used_at: clock.now() });
  const access_token = await issueToken(request, { use: 'trace', sub: id, generation });
  return { access_token, token_type: 'Bearer', expires_in: TOKEN_SECONDS, scope: SCOPE };
};

export const getOAuthMetadata: Handler<'getOAuthMetadata'> = ({ origin }) =>
  Promise.resolve({
    issuer: origin,
    token_endpoint: `${origin}/api/oauth/token`,
    jwks_uri: `${origin}/api/trace/jwks`,
    grant_types_supported: [GRANT_TYPE],
    token_endpoint_auth_methods_supported: ['client_secret_basic', 'client_secret_post'],
    scopes_supported: [SCOPE],
    response_types_supported: [],
  });

/** Section 2.3: one way at a time, and each half of Basic credentials is form-encoded first. */
function credentialsOf(authorization: string | undefined, body: Schema<'TokenRequest'>): (string | undefined)[] {
  const basic = /^Basic +(\S+)$/i.exec(authorization ?? '')?.[1];
  if (!basic) return [body.client_id, body.client_secret];
  if (body.client_secret) {
    throw invalidField('/client_secret', 'Send the secret in the Authorization header or in the form, not in both.');
  }
  const [clientId = '', ...secret] = Buffer.from(basic, 'base64').toString().split(':');
  return [unescape(clientId), unescape(secret.join(':'))];
}
