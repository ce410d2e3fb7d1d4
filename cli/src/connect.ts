import { createLicet, type Licet, type Session } from '@licet/sdk';
import { CliError } from './exit-codes';
import { fetchFromLicet } from './fetch-from-licet';
import type { GlobalOptions } from './options';
import { profileFile, readProfile, withProfileLock, writeProfile, type Profile } from './profile';

export function parseOrigin(url: string): string {
  if (/^https?:\/\//i.test(url.trim()) && URL.canParse(url)) return new URL(url).origin;
  throw new CliError(`"${url}" is not a server address. Give one such as https://licet.example.com.`, 'usage');
}

/** The server that was named, or else that of the saved login. */
export async function serverOf(options: GlobalOptions): Promise<string> {
  const url = options.url || (await readProfile(profileFile(options.profile)))?.url;
  if (!url) throw new CliError("Set LICET_URL to the server's address.", 'usage');
  return parseOrigin(url);
}

/** A client for LICET_TOKEN if that is set, and else for the saved login. */
export async function connect(options: GlobalOptions): Promise<Licet> {
  const file = profileFile(options.profile);
  const token = process.env.LICET_TOKEN?.trim();
  if (token) {
    if (!/^[!-~]+$/.test(token)) throw new CliError('LICET_TOKEN is not a token. Copy it again.', 'unauthenticated');
    return createLicet({ baseUrl: await serverOf(options), token, fetch: fetchFromLicet });
  }

  const profile = await readProfile(file);
  if (!profile) throw new CliError('You are not signed in. Run "licet login", or set LICET_TOKEN.', 'unauthenticated');
  // A login is never sent to any server but the one that issued it.
  if (options.url && parseOrigin(options.url) !== profile.url) {
    const advice = `You are signed in to ${profile.url}, not to ${parseOrigin(options.url)}. Run "licet login".`;
    throw new CliError(advice, 'unauthenticated');
  }
  return connectWithProfile(file, profile);
}

/** A client for the calls that need no login. It sends none. */
export async function connectAsVisitor(options: GlobalOptions): Promise<Licet> {
  return createLicet({ baseUrl: await serverOf(options), fetch: fetchFromLicet });
}

export function connectWithProfile(file: string, { url, accessToken }: Profile): Licet {
  const refreshToken = (): Promise<string | undefined> =>
    withProfileLock(file, async () => {
      // Another command may have spent the cookie that this one started with.
      const latest = await readProfile(file);
      if (latest?.url !== url) return undefined;
      const session = await saveSession(file, latest, (licet) => licet.auth.refresh());
      return session.accessToken;
    });
  return createLicet({ baseUrl: url, token: accessToken, refreshToken, fetch: fetchFromLicet });
}

/** Makes a call that starts or renews a login, keeping the cookie as a browser would. */
export async function saveSession(
  file: string,
  { url, refreshCookie = '' }: { url: string; refreshCookie?: string },
  open: (licet: Licet) => Promise<Session>,
): Promise<Session> {
  let cookie = refreshCookie;
  const fetchWithCookie: typeof fetch = async (address, init) => {
    const headers = new Headers(init?.headers);
    if (cookie) headers.set('cookie', cookie);
    const response = await fetchFromLicet(address, { ...init, headers });
    const pairs = response.headers.getSetCookie().map((line) => line.split(';')[0]);
    if (pairs.length > 0) cookie = pairs.join('; ');
    return response;
  };
  const session = await open(createLicet({ baseUrl: url, fetch: fetchWithCookie }));
  await writeProfile(file, { url, accessToken: session.accessToken, refreshCookie: cookie });
  return session;
}
