import type { Offer } from '@licet/sdk';
import { connect } from '../connect';
import { CliError } from '../exit-codes';
import { take } from '../lists';
import type { GlobalOptions } from '../options';
import { details, print, table } from '../output';
import { linesOf, readTerms, type ScheduleOptions } from './deals';

const DAY_MS = 86_400_000;
const MAX_DAYS = 36_500;

export async function create(
  assetIds: string[],
  options: ScheduleOptions & { to?: string; message?: string; days?: number },
): Promise<void> {
  const { to: recipient, message, days } = options;
  if (days && days > MAX_DAYS)
    throw new CliError(`--days takes up to ${MAX_DAYS}. Leave it out for no expiry.`, 'usage');
  const terms = await readTerms(options);
  const expiresAt = days ? new Date(Date.now() + days * DAY_MS).toISOString() : undefined;
  printOffer(options, await (await connect(options)).offers.create({ assetIds, recipient, message, expiresAt, terms }));
}

export async function list(
  options: GlobalOptions & { sent?: boolean; received?: boolean; limit?: number },
): Promise<void> {
  const party = options.sent ? 'Licensor' : options.received ? 'Licensee' : undefined;
  const results = await take((await connect(options)).offers.list({ party }), options.limit);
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

export async function show(id: string, options: GlobalOptions): Promise<void> {
  printOffer(options, await (await connect(options)).offers.get(id));
}

/** Only the token is read from the link. It goes to the server that the CLI is set to. */
export async function claim(link: string, options: GlobalOptions): Promise<void> {
  const token = /[?&]token=(\w+)/.exec(link)?.[1] ?? link;
  printOffer(options, await (await connect(options)).offers.claim({ token }));
}

export async function end(
  ending: 'decline' | 'withdraw',
  id: string,
  options: GlobalOptions & { comment?: string },
): Promise<void> {
  printOffer(options, await (await connect(options)).offers[ending](id, { comment: options.comment }));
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
