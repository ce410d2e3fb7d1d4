import { lookup, Resolver } from 'node:dns/promises';
import { errorCode } from '../../platform/error-code';

/** The addresses of a host name. None if it has none. */
export type Resolve = (hostname: string) => Promise<string[]>;

/** The name server answered, or is not there, so asking the system will not hang. */
const PROMPT_FAILURES = ['ENOTFOUND', 'ENODATA', 'ECONNREFUSED'];

/**
 * Asks DNS directly first. The system's lookup blocks one of a few shared threads, so a user whose name server never
 * answers would hold up everyone else's requests.
 */
export const systemResolver: Resolve = async (hostname) => {
  const dns = new Resolver({ timeout: 2000, tries: 2 });
  const answers = await Promise.allSettled([dns.resolve4(hostname), dns.resolve6(hostname)]);
  const addresses = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  const isPrompt = answers.every(
    (answer) => answer.status === 'fulfilled' || PROMPT_FAILURES.includes(errorCode(answer.reason)),
  );
  if (addresses.length > 0 || !isPrompt) return addresses;
  // Only the system knows the hosts file and the search domains.
  const known = await lookup(hostname, { all: true }).catch(() => []);
  return known.map(({ address }) => address);
};
