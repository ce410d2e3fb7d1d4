// What a statement's PDF says. Pure, and only of what never changes, so every copy reads alike.
import type { Schema } from '../../platform/api';
import { amountInWords, groupedAmount } from '../../platform/money';
import type { Block, PdfDocument, TableBlock } from '../../platform/pdf/content';
import { monthInWords } from './months';
import { lineInWords, REPORTING_IN_WORDS } from './wording';

type Statement = Schema<'Statement'>;

const METHOD =
  'Revenue is as the licensee reported it, net of refunds, by the time at which it occurred in UTC. The royalty is ' +
  "rounded half up, once, on each month's total. Currencies are never converted. This statement does not change: late " +
  'reports, refunds and voids are adjusted on a later one. It does not show payments.';

export function statementPdf(statement: Statement): PdfDocument {
  const { id, month, currency, projectName, issuedAt } = statement;
  const basis = revenueTable(statement);
  return {
    title: `Royalty statement: ${projectName}, ${monthInWords(month)}`,
    footer: `Statement ${id}`,
    createdAt: Date.parse(issuedAt),
    blocks: [
      { kind: 'title', text: 'Royalty statement' },
      { kind: 'subheading', text: `${monthInWords(month)}, in ${currency}` },
      { kind: 'fact', label: 'Project', value: projectName, notes: [`License ${statement.licenseId}`] },
      { kind: 'fact', label: 'Licensor', value: statement.licensorName },
      { kind: 'fact', label: 'Licensee', value: statement.licenseeName },
      { kind: 'fact', label: 'Issued', value: `${moment(issuedAt)} UTC` },
      { kind: 'fact', label: 'Reporting', value: REPORTING_IN_WORDS[statement.reporting] },
      { kind: 'fact', label: 'Amount due', value: amountInWords({ amount: statement.due, currency }) },

      { kind: 'heading', text: 'What is due' },
      lineTable(statement),
      ...(basis.rows.length > 0 ? [{ kind: 'heading', text: 'The revenue behind it' } satisfies Block, basis] : []),
      { kind: 'note', text: METHOD },
      { kind: 'note', text: `Drawn from revision ${statement.eventsRevision} of the project's Launch events.` },
    ],
  };
}

function lineTable({ currency, lines, broughtForward, carriedForward, due }: Statement): TableBlock {
  const money = (amount: number | undefined): string =>
    amount === undefined ? '' : groupedAmount({ amount, currency });
  const sum = (label: string, amount: number): TableBlock['rows'][number] => ({
    cells: [label, '', '', '', money(amount)],
  });
  return {
    kind: 'table',
    columns: [
      { heading: 'Item', width: 2 },
      ...['Revenue', 'Owed in all', 'Already stated', currency].map((heading) => ({
        heading,
        width: 1,
        align: 'right' as const,
      })),
    ],
    rows: [
      ...lines.map((line) => ({
        cells: [lineInWords(line), ...[line.revenue, line.total, line.alreadyStated, line.amount].map(money)],
      })),
      ...(broughtForward === 0 ? [] : [sum('Credit brought forward', broughtForward)]),
      { ...sum('Due', due), strong: true },
      ...(carriedForward === 0 ? [] : [sum('Credit carried forward', carriedForward)]),
    ],
  };
}

function revenueTable({ currency, lines }: Statement): TableBlock {
  return {
    kind: 'table',
    columns: [
      { heading: 'From (UTC)', width: 1.25 },
      { heading: 'Until (UTC)', width: 1.25 },
      { heading: 'Share', width: 2.8 },
      { heading: 'Events', width: 0.7, align: 'right' },
      { heading: 'Revenue', width: 1.3, align: 'right' },
    ],
    rows: lines
      .flatMap(({ periods }) => periods)
      .map(({ from, to, share, basis, scope, eventCount, revenue }) => ({
        cells: [
          moment(from),
          moment(to),
          `${share}% of ${scope === 'Project' ? 'all revenue' : 'the revenue that names the licensed assets'}, ` +
            `${basis === 'Gross' ? 'gross, before' : 'net of'} store fees`,
          eventCount.toLocaleString('en-US'),
          groupedAmount({ amount: revenue, currency }),
        ],
      })),
  };
}

function moment(timestamp: string): string {
  return timestamp.slice(0, 16).replace('T', ' ');
}
