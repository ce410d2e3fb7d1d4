import { CliError } from './exit-codes';

/** A fetch that notices a wrong address, where a redirect or some other API's JSON would pass for an answer. */
export const fetchFromLicet: typeof fetch = async (address, init) => {
  // A redirect that is followed could take a password to another server.
  const response = await fetch(address, { redirect: 'manual', ...init });
  const { origin } = new URL(response.url);
  const location = response.headers.get('location');
  const isRedirect = response.status >= 300 && response.status < 400 && location && URL.canParse(location, origin);
  const target = isRedirect ? new URL(location, origin).origin : origin;
  if (target !== origin) {
    await response.body?.cancel();
    throw new CliError(`${origin} redirects to ${target}. Set LICET_URL to the Licet server itself.`, 'unreachable');
  }
  // Licet sends this header with every answer. A proxy may drop it, so its absence is only a reason to look closer.
  if (response.ok && !response.headers.has('x-request-id') && !(await isLicet(origin, init?.signal))) {
    await response.body?.cancel();
    throw new CliError(`${origin} is not a Licet server. Check that LICET_URL is right.`, 'unreachable');
  }
  return response;
};

async function isLicet(origin: string, signal?: AbortSignal | null): Promise<boolean> {
  const response = await fetch(`${origin}/api/configuration`, { redirect: 'manual', signal });
  const answer: unknown = await response.json().catch(() => undefined);
  return typeof answer === 'object' && answer !== null && 'assetFormats' in answer;
}
