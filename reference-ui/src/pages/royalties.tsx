import { Party, type MonthClose } from '@licet/sdk';
import { useGetMonthClose, useLicet } from '@licet/sdk/react';
import { HandCoins } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { RoleClose } from '../features/royalties/month-close';
import { formatMonth, monthsBack, readMonth } from '../features/royalties/months';
import { ToConfirm } from '../features/royalties/to-confirm';
import { formatDate } from '../lib/dates';
import { useUrlState } from '../lib/url-state';
import { whilePaging } from '../lib/use-pager';
import { LinkButton } from '../ui/button';
import { ExportButton } from '../ui/export-button';
import { FilterSelect } from '../ui/filter-select';
import { Notice } from '../ui/notice';
import { PageHeader } from '../ui/page-header';
import { Select } from '../ui/select';
import { EmptyState, QueryState } from '../ui/states';

const roles = [
  { value: Party.Licensor, label: 'Owed to you' },
  { value: Party.Licensee, label: 'You owe' },
];

export default function RoyaltiesPage(): ReactElement {
  const { royalties } = useLicet();
  const [url, change] = useUrlState();
  const [thisMonth] = useState(() => new Date().toISOString().slice(0, 7));
  const filters = {
    month: readMonth(url.get('month')),
    role: roles.find(({ value }) => value === url.get('role'))?.value,
  };
  const close = useGetMonthClose(filters, whilePaging);
  const month = filters.month ?? close.data?.month ?? thisMonth;
  const months = new Set([...monthsBack(thisMonth, close.data?.firstMonth ?? thisMonth), month]);

  return (
    <>
      <PageHeader title="Royalties" description="What is owed and paid under all your licenses, month by month." />
      <div className="mb-6 flex flex-wrap items-center gap-2">
        <Select
          hideLabel
          label="Month"
          options={[...months].map((value) => ({ value, label: formatMonth(value) }))}
          value={month}
          onChange={(chosen) => change({ month: chosen })}
          className="w-44 max-sm:grow"
        />
        <FilterSelect
          label="Role"
          anyLabel="Both roles"
          options={roles}
          value={filters.role}
          onChange={(role) => change({ role })}
          className="w-36 max-sm:grow"
        />
        <ExportButton
          variant="ghost"
          className="ml-auto"
          getLink={() => royalties.getMonthCloseCsvLink({ ...filters, month })}
        />
      </div>
      <QueryState query={close} errorTitle="Error loading the month">
        {(loaded) => <Month key={loaded.month} close={loaded} />}
      </QueryState>
    </>
  );
}

function Month({ close }: { close: MonthClose }): ReactElement {
  const { month, issuesOn, rows } = close;
  if (rows.length === 0) {
    return (
      <EmptyState
        icon={HandCoins}
        title={`No royalties for ${formatMonth(month)}`}
        action={<LinkButton to="/licenses/list">Licenses</LinkButton>}
      >
        A license has a statement for each month from the approval of its contract to its end.
      </EmptyState>
    );
  }
  return (
    <div className="flex flex-col gap-6">
      {rows.some(({ isDraft }) => isDraft) && (
        <Notice title={`${formatMonth(month)} is still open`}>
          Drafts are issued on {formatDate(issuesOn)}, or sooner if the creator confirms the month once it is over.
        </Notice>
      )}
      <ToConfirm close={close} />
      <RoleClose close={close} role="Licensor" />
      <RoleClose close={close} role="Licensee" />
    </div>
  );
}
