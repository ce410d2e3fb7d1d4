import { readFile } from 'node:fs/promises';
import type { Amendment, DealSummary, Exclusivity, License, LicenseTerms, LicenseTermsInput } from '@licet/sdk';
import { connect } from '../connect';
import { CliError } from '../exit-codes';
import { take } from '../lists';
import type { GlobalOptions } from '../options';
import { details, print, printable } from '../output';

export interface ScheduleOptions extends GlobalOptions {
  share?: number;
  months?: number;
  exclusivity?: Exclusivity;
  terms?: string;
  comment?: string;
}

interface AmendOptions extends ScheduleOptions {
  add?: string[];
  remove?: string[];
  successor?: boolean;
}

const ANSWERS = ['accept', 'decline', 'withdraw'] as const;

type AnswerOptions = GlobalOptions & Partial<Record<(typeof ANSWERS)[number] | 'comment', string>>;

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

export async function amend(id: string, options: AmendOptions): Promise<void> {
  const terms = await readTerms(options);
  const licet = await connect(options);
  const amendment = await licet.amendments.propose(id, {
    kind: options.successor ? 'Successor' : 'Amendment',
    terms,
    addAssetIds: options.add,
    removeAssetIds: options.remove,
    comment: options.comment,
  });
  print(options, amendment, () => describe(amendment));
}

export async function amendments(id: string, options: AnswerOptions): Promise<void> {
  const licet = await connect(options);
  for (const answer of ANSWERS) {
    const amendmentId = options[answer];
    if (amendmentId === undefined) continue;
    const amendment = await licet.amendments[answer](id, amendmentId, { comment: options.comment });
    print(options, amendment, () => describe(amendment));
    return;
  }
  const results = await take(licet.amendments.list(id), undefined);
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

export async function readTerms(options: ScheduleOptions): Promise<LicenseTermsInput | undefined> {
  const terms: LicenseTermsInput = options.terms ? await readJsonObject(options.terms) : {};
  if (options.share !== undefined) terms.revenue = options.share;
  if (options.months) terms.termOfContractInMonths = options.months;
  if (options.exclusivity) terms.exclusivity = options.exclusivity;
  return Object.keys(terms).length > 0 ? terms : undefined;
}

/** The server checks the fields, and names one that is wrong. */
async function readJsonObject(file: string): Promise<object> {
  let value: unknown;
  try {
    const bytes = await readFile(file);
    // PowerShell redirects into UTF-16, and Notepad may add a byte-order mark, which the decoder drops.
    value = JSON.parse(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes));
  } catch (error) {
    throw new CliError(`Cannot read ${file} as JSON: ${error instanceof Error ? error.message : ''}`, 'usage');
  }
  if (typeof value === 'object' && value && !Array.isArray(value)) return value;
  throw new CliError(`${file} must hold one JSON object, such as { "revenue": 20 }.`, 'usage');
}

export function linesOf(terms: LicenseTerms | LicenseTermsInput): Record<string, string> {
  const fields: [string, unknown][] = Object.entries(terms);
  return Object.fromEntries(
    fields.map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]),
  );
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
