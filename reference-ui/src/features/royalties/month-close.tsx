import type { MonthClose, MonthCloseRow, Party } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { licensePath } from '../../lib/license-path';
import { formatMoney } from '../../lib/money';
import { formatCount } from '../../lib/numbers';
import { useDueFirst } from '../../lib/use-due-first';
import { usePager } from '../../lib/use-pager';
import { Card } from '../../ui/card';
import { Pagination } from '../../ui/pagination';
import { Stat, Stats } from '../../ui/stat';
import { Table, type Column } from '../../ui/table';
import { Amount, amountLines } from './amount';
import { StatementBadges } from './badges';
import { RecordPaymentButton } from './record-payment';

const PAGE_SIZE = 50;

type Figure = 'due' | 'carriedForward' | 'paid' | 'credited' | 'outstanding' | 'earlierOutstanding';

/** The licenses on which the account is one party. */
export function RoleClose({ close, role }: { close: MonthClose; role: Party }): ReactElement | null {
  const pager = usePager(PAGE_SIZE);
  const own = close.rows.filter((row) => row.role === role);
  const rows = useDueFirst(own, ({ licenseId }) => licenseId, awaitsPayment);
  if (rows.length === 0) return null;

  const title = role === 'Licensor' ? 'Owed to you' : 'You owe';
  const totals = close.totals.filter((total) => total.role === role);
  const missing = new Set(
    rows.filter(({ reporting }) => reporting === 'NotReported').map(({ licenseId }) => licenseId),
  );
  const { from = 0, count } = pager.slice;
  // Nothing can be paid on a draft.
  const isIssued = rows.some(({ isDraft }) => !isDraft);
  return (
    <Card title={title}>
      <div className="flex flex-col gap-7">
        <Stats>
          <Stat label={rows.some(({ isDraft }) => isDraft) ? 'Due, with drafts' : 'Due'}>
            {amountLines(totals, ({ due }) => due)}
          </Stat>
          {isIssued && <Stat label="Paid">{amountLines(totals, ({ paid }) => paid)}</Stat>}
          {totals.some(({ credited }) => credited > 0) && (
            <Stat label="Credited">{amountLines(totals, ({ credited }) => credited)}</Stat>
          )}
          {isIssued && <Stat label="Outstanding">{amountLines(totals, ({ outstanding }) => outstanding)}</Stat>}
          {totals.some(({ earlierOutstanding }) => earlierOutstanding > 0) && (
            <Stat label="Unpaid from before">
              {amountLines(totals, ({ earlierOutstanding }) => earlierOutstanding)}
            </Stat>
          )}
          {missing.size > 0 && <Stat label="Not reported">{formatCount(missing.size, 'license')}</Stat>}
        </Stats>
        <Table
          label={title}
          columns={columnsOf(rows)}
          rows={rows.slice(from, from + count)}
          rowKey={({ licenseId, currency }) => `${licenseId} ${currency}`}
        />
      </div>
      <Pagination {...pager.over({ hits: rows.length })} label={`Pages of ${title}`} />
    </Card>
  );
}

function awaitsPayment({ allowedActions, outstanding, earlierOutstanding }: MonthCloseRow): boolean {
  return allowedActions.includes('recordPayment') && outstanding + earlierOutstanding !== 0;
}

const ACTIONS: Column<MonthCloseRow> = {
  header: 'Actions',
  hideHeader: true,
  align: 'end',
  cell: (row) => awaitsPayment(row) && <Payment row={row} />,
};

function columnsOf(rows: MonthCloseRow[]): Column<MonthCloseRow>[] {
  const hasBalances = rows.some(({ isDraft, earlierOutstanding }) => !isDraft || earlierOutstanding !== 0);
  const balances = [
    moneyColumn('Paid', 'paid', ['credited', (amount) => `+ ${amount} credit`]),
    moneyColumn('Outstanding', 'outstanding', ['earlierOutstanding', (amount) => `+ ${amount} before`]),
  ];
  return [
    { header: 'Project', cell: (row) => <Project row={row} /> },
    { header: 'Status', cell: (row) => <StatementBadges {...row} /> },
    { header: 'Revenue', align: 'end', cell: (row) => <Revenue row={row} /> },
    moneyColumn('Due', 'due', ['carriedForward', (amount) => `${amount} carried forward`]),
    ...(hasBalances ? balances : []),
    ...(rows.some(awaitsPayment) ? [ACTIONS] : []),
  ];
}

/** A second figure goes under the first, unless it is zero. */
function moneyColumn(
  header: string,
  figure: Figure,
  [second, describe]: [Figure, (amount: string) => string],
): Column<MonthCloseRow> {
  return {
    header,
    align: 'end',
    cell: (row) => (
      <div className="text-right">
        <Amount value={row[figure]} currency={row.currency} />
        {row[second] !== 0 && (
          <p className="text-xs whitespace-nowrap text-muted">{describe(formatMoney(row[second], row.currency))}</p>
        )}
      </div>
    ),
  };
}

function Project({ row }: { row: MonthCloseRow }): ReactElement {
  const { statementId, licenseId, projectName, role, licensor, licensee, currency } = row;
  return (
    <div>
      <Link to={statementId ? `/statements/${statementId}` : licensePath(licenseId, 'royalties')} className="link">
        {projectName}
      </Link>
      <p className="text-xs font-normal text-muted">
        {(role === 'Licensor' ? licensee : licensor).displayName} · {currency}
      </p>
    </div>
  );
}

/** Silence is not a revenue of zero. */
function Revenue({ row: { reporting, revenue, currency } }: { row: MonthCloseRow }): ReactElement {
  if (reporting === 'NotReported') return <span className="text-muted">Unknown</span>;
  return <Amount value={revenue} currency={currency} />;
}

function Payment({ row }: { row: MonthCloseRow }): ReactElement {
  const { licenseId, licensee, currency } = row;
  const outstanding = row.outstanding + row.earlierOutstanding;
  return (
    <RecordPaymentButton
      size="sm"
      licenseId={licenseId}
      licenseeName={licensee.displayName}
      owed={[{ currency, outstanding }]}
    />
  );
}
