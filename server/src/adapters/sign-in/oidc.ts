import * as openid from 'openid-client';
import { type Client, pkceChallenge, readClaims, SCOPE, type SignInProvider, TIMEOUT_SECONDS } from './provider';

export function oidcProvider(issuerUrl: string, label: string, client: Client): SignInProvider {
  const issuer = new URL(issuerUrl);
  let known: openid.Configuration | undefined;

  // On first use, so that an issuer that is down cannot stop the server from starting.
  async function discover(): Promise<openid.Configuration> {
    known ??= await openid.discovery(issuer, client.clientId, undefined, sendSecret(client.clientSecret), {
      timeout: TIMEOUT_SECONDS,
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- marked so to stand out; the settings allow plain http on loopback only
      execute: issuer.protocol === 'http:' ? [openid.allowInsecureRequests] : [],
    });
    return known;
  }

  return {
    id: 'oidc',
    label,
    issuer: issuer.href,
    description: `${label} (OpenID Connect at ${issuer.host})`,

    async authorizationUrl(attempt) {
      const { callbackUrl, state, nonce } = attempt;
      const parameters = { redirect_uri: callbackUrl, scope: SCOPE, state, nonce, ...pkceChallenge(attempt) };
      return openid.buildAuthorizationUrl(await discover(), parameters).href;
    },

    async identify({ callbackUrl, state, nonce, verifier }, { code, iss }) {
      const configuration = await discover();
      const answer = new URL(callbackUrl);
      answer.search = new URLSearchParams({ code, state, ...(iss && { iss }) }).toString();
      const tokens = await openid.authorizationCodeGrant(configuration, answer, {
        expectedState: state,
        expectedNonce: nonce,
        pkceCodeVerifier: verifier,
      });
      const claims = readClaims(tokens.claims());
      if (claims.verifiedEmail || !configuration.serverMetadata().userinfo_endpoint) return claims;
      // Many issuers keep the address out of the ID token.
      return readClaims(await openid.fetchUserInfo(configuration, tokens.access_token, claims.subject));
    },
  };
}

/** In the body, unless the issuer takes it only in a header, as one that names no method does. */
function sendSecret(secret: string): openid.ClientAuth {
  return (server, ...request) => {
    const methods = server.token_endpoint_auth_methods_supported ?? ['client_secret_basic'];
    const needsHeader = methods.includes('client_secret_basic') && !methods.includes('client_secret_post');
    (needsHeader ? openid.ClientSecretBasic : openid.ClientSecretPost)(secret)(server, ...request);
  };
}
