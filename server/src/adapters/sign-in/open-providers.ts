import type { SignInProvider } from './provider';

interface ProviderSettings {
  GOOGLE_CLIENT_ID?: string;
  GOOGLE_CLIENT_SECRET?: string;
  GOOGLE_TEST_URL?: string;
  OIDC_ISSUER?: string;
  OIDC_CLIENT_ID?: string;
  OIDC_CLIENT_SECRET?: string;
  OIDC_LABEL: string;
}

/** Those that are configured. The libraries of the others are never loaded. */
export async function openSignInProviders(settings: ProviderSettings): Promise<SignInProvider[]> {
  const providers: SignInProvider[] = [];
  if (settings.GOOGLE_CLIENT_ID && settings.GOOGLE_CLIENT_SECRET) {
    const { googleProvider } = await import('./google');
    const client = { clientId: settings.GOOGLE_CLIENT_ID, clientSecret: settings.GOOGLE_CLIENT_SECRET };
    providers.push(googleProvider(client, settings.GOOGLE_TEST_URL));
  }
  if (settings.OIDC_ISSUER && settings.OIDC_CLIENT_ID && settings.OIDC_CLIENT_SECRET) {
    const { oidcProvider } = await import('./oidc');
    const client = { clientId: settings.OIDC_CLIENT_ID, clientSecret: settings.OIDC_CLIENT_SECRET };
    providers.push(oidcProvider(settings.OIDC_ISSUER, settings.OIDC_LABEL, client));
  }
  return providers;
}
