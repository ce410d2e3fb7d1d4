import type { BilledRevenue, StatementFigures, StatementLine } from '@licet/sdk';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { formatUtc } from '../../lib/event-totals';
import { eventsPath } from '../../lib/events-path';
import { formatMoney } from '../../lib/money';
import { formatCount } from '../../lib/numbers';
import { Amount } from './amount';
import { formatMonth, lastDayOf } from './months';

interface StatementLinesProps {
  /** A draft has no revision, and links to the events as they stand. */
  statement: StatementFigures & { eventsRevision?: number };
  projectId: string;
}

/** How a statement, or its draft, comes to what is due. */
export function StatementLines({ statement, projectId }: StatementLinesProps): ReactElement {
  const { currency, lines, broughtForward, due, carriedForward } = statement;
  return (
    <ul aria-label="Lines" className="divide-y">
      {lines.map((line) => (
        <Row key={line.month ?? line.type} title={titleOf(line)} amount={line.amount} currency={currency}>
          {line.periods.map((period) => (
            <p key={period.from}>{describePeriod(period, currency, line.periods.length > 1)}</p>
          ))}
          {(line.type === 'Adjustment' || line.alreadyStated !== 0) && (
            <p>
              {formatMoney(line.total, currency)} in all, less {formatMoney(line.alreadyStated, currency)} already
              stated
            </p>
          )}
          <EventLinks statement={statement} projectId={projectId} line={line} />
        </Row>
      ))}
      {lines.length === 0 && <Row title="No revenue" amount={0} currency={currency} />}
      {broughtForward !== 0 && <Row title="Credit brought forward" amount={broughtForward} currency={currency} />}
      <Row isTotal title="Due" amount={due} currency={currency} />
      {carriedForward !== 0 && (
        <Row title="Credit carried forward" amount={carriedForward} currency={currency}>
          It lowers the next statement in {currency} or, once the license has ended, what is still unpaid.
        </Row>
      )}
    </ul>
  );
}

interface RowProps {
  title: string;
  amount: number;
  currency: string;
  isTotal?: boolean;
  children?: ReactNode;
}

function Row({ title, amount, currency, isTotal, children }: RowProps): ReactElement {
  return (
    <li className="py-3.5 first:pt-0 last:pb-0">
      <p className={clsx('flex justify-between gap-4', isTotal ? 'font-display text-lg font-semibold' : 'font-medium')}>
        <span>{title}</span>
        <Amount value={amount} currency={currency} />
      </p>
      {children && <div className="mt-0.5 text-muted">{children}</div>}
    </li>
  );
}

function EventLinks({
  statement,
  projectId,
  line,
}: StatementLinesProps & { line: StatementLine }): ReactElement | null {
  const { licenseId, currency, eventsRevision } = statement;
  const { month, periods, previousRevision } = line;
  if (!month) return null;
  const count = periods.reduce((sum, { eventCount }) => sum + eventCount, 0);
  const days = { occurredFrom: `${month}-01`, occurredTo: lastDayOf(month) };
  const ofMonth = { licenseId, billed: true, currency, asOfRevision: eventsRevision, ...days };
  return (
    <p className="mt-1 flex flex-wrap gap-x-4">
      {count > 0 && (
        <Link to={eventsPath(projectId, { ...ofMonth, voided: false })} className="link">
          {formatCount(count, 'event')}
        </Link>
      )}
      {previousRevision !== undefined && (
        <Link to={eventsPath(projectId, { ...ofMonth, sinceRevision: previousRevision })} className="link">
          What changed
        </Link>
      )}
    </p>
  );
}

function titleOf({ type, month, alreadyStated }: StatementLine): string {
  if (month) return `${type} for ${formatMonth(month)}`;
  return alreadyStated === 0 ? 'Fixed fee' : 'Fixed fee, as amended';
}

function describePeriod(
  { from, share, revenue, basis, scope }: BilledRevenue,
  currency: string,
  isSplit: boolean,
): string {
  const what = scope === 'LicensedAssets' ? ' that names the licensed assets' : '';
  const fees = basis === 'Gross' ? 'before store fees' : 'net of store fees';
  return `${share}% of ${formatMoney(revenue, currency)}${what}, ${fees}${isSplit ? `, from ${formatUtc(from)} UTC` : ''}`;
}
