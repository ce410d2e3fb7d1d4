import ipaddr from 'ipaddr.js';
import type { Rate } from '../adapters/limiter';
import { Problem } from './problems';
import type { Services } from './services';

const MINUTE = 60;
const HOUR = 60 * MINUTE;

const RATES = {
  login: [300, MINUTE],
  wrongPassword: [10, 15 * MINUTE],
  wrongPasswordFromNetwork: [100, 15 * MINUTE],
  wrongPasswordForAddress: [100, HOUR],
  wrongCode: [5, 5 * MINUTE],
  wrongCodeInDay: [30, 24 * HOUR],
  signUp: [30, HOUR],
  mailFromNetwork: [30, HOUR],
  mailToAddress: [5, HOUR],
  inviteFromOrganization: [50, HOUR],
  inviteToAddress: [5, HOUR],
  offer: [100, HOUR],
  derivativeRequest: [100, HOUR],
  dataExport: [10, HOUR],
  preparedFile: [300, HOUR],
  spreadsheet: [60, MINUTE],
  match: [120, MINUTE],
  watchCheck: [200, HOUR],
  auditCheck: [120, HOUR],
  certificateCheck: [60, MINUTE],
  mailedToken: [60, MINUTE],
  testMail: [20, HOUR],
  webhookByHand: [60, MINUTE],
  likeOrFollow: [120, MINUTE],
  visit: [300, MINUTE],
  token: [1200, MINUTE],
  wrongClientSecret: [20, 5 * MINUTE],
} satisfies Record<string, [attempts: number, perSeconds: number]>;

export type Counted = [rate: keyof typeof RATES, key: string];

type Limited = Pick<Services, 'limiter'>;

function rateOf(name: Counted[0]): Rate {
  const [attempts, perSeconds] = RATES[name];
  return { name, attempts, perSeconds };
}

/** What one caller is taken to control: an IPv4 address, or the /64 that an IPv6 customer is given. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** Counts an attempt under each rate, and refuses with 429 at the first that is used up. */
export async function limitRate({ limiter }: Limited, counts: Counted[]): Promise<void> {
  for (const [name, key] of counts) {
    const seconds = Math.ceil((await limiter.take(rateOf(name), key)) / 1000);
    if (seconds === 0) continue;
    const wait = seconds > 90 ? `${Math.ceil(seconds / MINUTE)} minutes` : `${seconds} seconds`;
    throw new Problem('rate-limited', `Too many attempts. Try again in ${wait}.`, {
      headers: { 'Retry-After': String(seconds) },
    });
  }
}

/** Counts only the attempts that throw. Each is counted first and given back, so parallel guesses gain nothing. */
export async function limitFailures<T>(context: Limited, counts: Counted[], attempt: () => Promise<T>): Promise<T> {
  await limitRate(context, counts);
  const result = await attempt();
  for (const [name, key] of counts) await context.limiter.giveBack(rateOf(name), key);
  return result;
}
