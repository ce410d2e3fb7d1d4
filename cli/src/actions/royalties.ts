import type { LicenseRoyalties, MonthCloseRow, Party, Statement } from '@licet/sdk';
import { connect } from '../connect';
import { PAGE_SIZE, take } from '../lists';
import { formatMoney } from '../money';
import type { GlobalOptions } from '../options';
import { details, print, table } from '../output';
import { confirm, type ConfirmOptions } from '../prompts';
import { saveFile, type SaveOptions } from '../save-file';

interface ExportOptions extends GlobalOptions, SaveOptions {
  csv?: string;
}

export async function list(
  licenseId: string,
  options: GlobalOptions & { month?: string; limit?: number },
): Promise<void> {
  const { statements } = await connect(options);
  const results = await take(statements.list(licenseId, { month: options.month, count: PAGE_SIZE }), options.limit);
  print(options, { results }, () => describeList(results));
}

export async function get(id: string, options: ExportOptions & { pdf?: string }): Promise<void> {
  const { statements } = await connect(options);
  if (options.pdf) return saveFile(await statements.getPdfLink(id), { ...options, output: options.pdf });
  if (options.csv) return saveFile(await statements.getCsvLink(id), { ...options, output: options.csv });
  const statement = await statements.get(id);
  print(options, statement, () => describe(statement));
}

export async function confirmMonth(
  licenseId: string,
  month: string,
  options: GlobalOptions & ConfirmOptions,
): Promise<void> {
  const { statements } = await connect(options);
  await confirm(options, `Confirm that ${month} is fully reported, and issue its statements?`);
  const { results } = await statements.confirm(licenseId, { month });
  print(options, { results }, () => describeList(results));
}

export async function closeMonth(month: string | undefined, options: ExportOptions & { role?: Party }): Promise<void> {
  const { royalties } = await connect(options);
  const filters = { month, role: options.role };
  if (options.csv) return saveFile(await royalties.getMonthCloseCsvLink(filters), { ...options, output: options.csv });
  const close = await royalties.getMonthClose(filters);
  print(options, close, () =>
    table<MonthCloseRow>(close.rows, `No royalties for ${close.month}.`, {
      month: () => close.month,
      license: (row) => row.licenseId,
      project: (row) => row.projectName,
      role: (row) => row.role,
      with: (row) => (row.role === 'Licensor' ? row.licensee : row.licensor).displayName,
      reporting: (row) => inWords(row.reporting),
      status: (row) => (row.isDraft ? 'Draft' : inWords(row.paymentStatus)),
      due: (row) => formatMoney(row.due, row.currency),
      paid: (row) => formatMoney(row.paid, row.currency),
      outstanding: (row) => formatMoney(row.outstanding, row.currency),
      'from before': (row) => formatMoney(row.earlierOutstanding, row.currency),
    }),
  );
}

export async function balance(licenseId: string, options: GlobalOptions): Promise<void> {
  const royalties = await (await connect(options)).royalties.get(licenseId);
  print(options, royalties, () => describeBalance(royalties));
}

/** "NotReported" as "Not reported". */
function inWords(value: string | undefined): string | undefined {
  return value?.replace(/\B[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

function describeBalance({ balances, drafts, threshold }: LicenseRoyalties): string {
  const stated = table(balances, 'No statements or payments yet.', {
    due: (each) => formatMoney(each.due, each.currency),
    paid: (each) => formatMoney(each.paid, each.currency),
    credited: (each) => formatMoney(each.credited, each.currency),
    outstanding: (each) => formatMoney(each.outstanding, each.currency),
    'carried forward': (each) => formatMoney(each.carriedForward, each.currency),
  });
  const open = table(drafts, 'No open months.', {
    'open month': (draft) => draft.month,
    'due so far': (draft) => formatMoney(draft.due, draft.currency),
    'issues on': (draft) => draft.issuesOn,
  });
  if (!threshold) return `${stated}\n\n${open}`;
  const { status, revenue, target, targetDate } = threshold;
  const progress = `${formatMoney(revenue, 'USD')} of ${formatMoney(target, 'USD')} by ${targetDate}`;
  return `${stated}\n\n${open}\n\nThreshold: ${progress} (${status})`;
}

function describeList(statements: Statement[]): string {
  return table(statements, 'No statements.', {
    id: (statement) => statement.id,
    month: (statement) => statement.month,
    reporting: (statement) => (statement.confirmedAt ? 'Confirmed' : inWords(statement.reporting)),
    due: (statement) => formatMoney(statement.due, statement.currency),
    outstanding: (statement) => formatMoney(statement.outstanding, statement.currency),
  });
}

function describe(statement: Statement): string {
  const money = (amount: number | undefined): string =>
    amount === undefined ? '' : formatMoney(amount, statement.currency);
  const facts = details({
    Project: statement.projectName,
    Licensor: statement.licensorName,
    Licensee: statement.licenseeName,
    Month: statement.month,
    Issued: statement.issuedAt,
    Reporting: inWords(statement.reporting),
    Confirmed: statement.confirmedAt,
    'Brought forward': money(statement.broughtForward || undefined),
    Due: money(statement.due),
    'Carried forward': money(statement.carriedForward || undefined),
    Paid: money(statement.paid),
    'Settled by credit': money(statement.credited || undefined),
    Outstanding: money(statement.outstanding),
  });
  const lines = table(statement.lines, 'No revenue.', {
    line: (line) => inWords(line.type),
    month: (line) => line.month,
    revenue: (line) => money(line.revenue),
    share: (line) => line.periods.map(({ share, basis }) => `${share}% of ${basis.toLowerCase()}`).join(', then '),
    'already stated': (line) => money(line.alreadyStated),
    amount: (line) => money(line.amount),
  });
  return `${facts}\n\n${lines}`;
}
