import type { Amendment, DealSummary, License } from '@licet/sdk';
import { connect } from '../connect';
import { CliError } from '../exit-codes';
import { take } from '../lists';
import type { GlobalOptions } from '../options';
import { details, print, printable } from '../output';
import { confirm, type ConfirmOptions } from '../prompts';
import { linesOf, readTerms, type ScheduleOptions } from '../schedule';

interface AmendOptions extends ScheduleOptions {
  addAsset?: string[];
  removeAsset?: string[];
  successor?: boolean;
}

const ANSWERS = { accept: 'Accept', decline: 'Decline', withdraw: 'Withdraw' };

export async function schedule(id: string, options: ScheduleOptions & { accept?: number }): Promise<void> {
  const { accept: revision, comment } = options;
  const terms = await readTerms(options);
  if (terms && revision) throw new CliError('Either accept the schedule or change it, not both.', 'usage');
  const { licenses } = await connect(options);
  let license: License;
  if (terms) license = await licenses.changeSchedule(id, { terms, comment });
  else if (revision) license = await licenses.acceptSchedule(id, { revision, comment });
  else license = await licenses.get(id);

  const waiting = license.awaitingLicensee && "the licensee, to accept the licensor's changes";
  print(options, license, () =>
    details({ Revision: license.revision, 'Waits for': waiting, ...linesOf(license.terms) }),
  );
}

export async function propose(id: string, options: AmendOptions): Promise<void> {
  const terms = await readTerms(options);
  const licet = await connect(options);
  const amendment = await licet.amendments.propose(id, {
    kind: options.successor ? 'Successor' : 'Amendment',
    terms,
    addAssetIds: options.addAsset,
    removeAssetIds: options.removeAsset,
    comment: options.comment,
  });
  print(options, amendment, () => describe(amendment));
}

export async function answerProposal(
  answer: keyof typeof ANSWERS,
  id: string,
  amendmentId: string,
  options: GlobalOptions & ConfirmOptions & { comment?: string },
): Promise<void> {
  const { amendments } = await connect(options);
  await confirm(options, `${ANSWERS[answer]} the proposal ${amendmentId}?`);
  const amendment = await amendments[answer](id, amendmentId, { comment: options.comment });
  print(options, amendment, () => describe(amendment));
}

export async function listAmendments(id: string, options: GlobalOptions): Promise<void> {
  const results = await take((await connect(options)).amendments.list(id));
  print(options, { results }, () => results.map(describe).join('\n\n') || 'No amendments.');
}

export async function extend(id: string, days: number, options: GlobalOptions): Promise<void> {
  const license = await (await connect(options)).licenses.extend(id, { days });
  print(options, license, () => printable(`The license for "${license.name}" now expires ${license.expiresAt}.`));
}

export async function comment(id: string, text: string, options: GlobalOptions): Promise<void> {
  const event = await (await connect(options)).licenses.comment(id, { comment: text });
  print(options, event, () => 'Sent.');
}

function dealLines({ terms, assets, expiresAt }: DealSummary): Record<string, string | undefined> {
  const held = assets.map(
    ({ assetId, title, assetVersion }) => [`asset ${assetId}`, `${title}, version ${assetVersion}`] as const,
  );
  return { ...linesOf(terms), ...Object.fromEntries(held), expiresAt };
}

function describe(amendment: Amendment): string {
  const { id, kind, status, party, createdAt } = amendment;
  const [before, after] = [dealLines(amendment.before), dealLines(amendment.after)];
  const changes = Object.keys({ ...before, ...after })
    .filter((name) => before[name] !== after[name])
    .map((name) => [name, `${before[name] ?? 'none'} -> ${after[name] ?? 'none'}`] as const);
  return details({
    [kind]: `${id} (${status})`,
    Proposed: `${createdAt} by the ${party.toLowerCase()}`,
    Comment: amendment.comment || undefined,
    Answer: amendment.decisionComment,
    'New license': amendment.successorId,
    ...Object.fromEntries(changes),
  });
}
