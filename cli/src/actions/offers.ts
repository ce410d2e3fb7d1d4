import type { Offer, Party } from '@licet/sdk';
import { connect } from '../connect';
import { CliError } from '../exit-codes';
import { take } from '../lists';
import type { GlobalOptions } from '../options';
import { details, print, table } from '../output';
import { ask, confirm, readSecretFromStdin, type ConfirmOptions } from '../prompts';
import { linesOf, readTerms, type ScheduleOptions } from '../schedule';

const DAY_MS = 86_400_000;
const MAX_DAYS = 36_500;

export async function create(
  assetIds: string[],
  options: ScheduleOptions & { recipient?: string; days?: number },
): Promise<void> {
  const { recipient, comment: message, days } = options;
  if (days && days > MAX_DAYS)
    throw new CliError(`--days takes up to ${MAX_DAYS}. Leave it out for no expiry.`, 'usage');
  const terms = await readTerms(options);
  const expiresAt = days ? new Date(Date.now() + days * DAY_MS).toISOString() : undefined;
  printOffer(options, await (await connect(options)).offers.create({ assetIds, recipient, message, expiresAt, terms }));
}

export async function list(options: GlobalOptions & { role?: Party; limit?: number }): Promise<void> {
  const results = await take((await connect(options)).offers.list({ role: options.role }), options.limit);
  print(options, { results }, () =>
    table(results, 'No offers.', {
      id: (offer) => offer.id,
      status: (offer) => offer.status,
      from: (offer) => offer.owner.displayName,
      to: (offer) => offer.recipient?.displayName ?? 'a link',
      assets: (offer) => offer.assetCount,
      first: (offer) => offer.firstAsset?.title,
    }),
  );
}

export async function get(id: string, options: GlobalOptions): Promise<void> {
  printOffer(options, await (await connect(options)).offers.get(id));
}

/** The link is a secret, so it is no argument. Only its token is read, and goes to the server that the CLI is set to. */
export async function claim(options: GlobalOptions): Promise<void> {
  const { offers } = await connect(options);
  const advice = "Pipe the offer's link in.";
  const link = (await (process.stdin.isTTY ? ask('Link: ', advice) : readSecretFromStdin())).trim();
  if (!link) throw new CliError(advice, 'usage');
  printOffer(options, await offers.claim({ token: /[?&]token=(\w+)/.exec(link)?.[1] ?? link }));
}

export async function end(
  ending: 'decline' | 'withdraw',
  id: string,
  options: GlobalOptions & ConfirmOptions & { comment?: string },
): Promise<void> {
  const { offers } = await connect(options);
  await confirm(options, `${ending === 'decline' ? 'Decline' : 'Withdraw'} the offer ${id}?`);
  printOffer(options, await offers[ending](id, { comment: options.comment }));
}

function printOffer(options: GlobalOptions, offer: Offer): void {
  print(options, offer, () =>
    details({
      Offer: `${offer.id} (${offer.status})`,
      From: offer.owner.displayName,
      To: offer.recipient?.displayName,
      'Link, shown once': offer.link,
      Assets: offer.assetIds.join(' '),
      Message: offer.message,
      Expires: offer.expiresAt,
      Comment: offer.endComment,
      Licenses: offer.licenses.map(({ id }) => id).join(' '),
      ...linesOf(offer.terms ?? {}),
    }),
  );
}
