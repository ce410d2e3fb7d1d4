import type { ManagedAccount, SearchAccountsParams } from '@licet/sdk';
import { useSearchAccounts } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { useUrlState } from '../../lib/url-state';
import { useUrlPager, whilePaging } from '../../lib/use-pager';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import type { Option } from '../../ui/option';
import { SearchField } from '../../ui/search-field';
import { Select } from '../../ui/select';
import { EmptyState } from '../../ui/states';
import type { Column } from '../../ui/table';
import { AccountActions } from './account-actions';
import { PAGE_SIZE, PagedTable } from './paged-table';

const groups: (Option & { params: SearchAccountsParams })[] = [
  { value: 'all', label: 'All accounts', params: {} },
  { value: 'users', label: 'Users', params: { type: 'User' } },
  { value: 'organizations', label: 'Organizations', params: { type: 'Organization' } },
  { value: 'operators', label: 'Operators', params: { only: 'operators' } },
  { value: 'disabled', label: 'Disabled', params: { only: 'disabled' } },
];

const columns: Column<ManagedAccount>[] = [
  { header: 'Account', cell: (managed) => <Identity {...managed} /> },
  { header: 'Standing', cell: (managed) => <Standing {...managed} /> },
  { header: 'Joined', cell: ({ createdAt }) => <span className="whitespace-nowrap">{formatDate(createdAt)}</span> },
  {
    header: 'Actions',
    hideHeader: true,
    isMenu: true,
    align: 'end',
    cell: (managed) => <AccountActions {...managed} />,
  },
];

export function Accounts(): ReactElement {
  const [url, change] = useUrlState();
  const pager = useUrlPager(PAGE_SIZE);
  const search = url.get('search') ?? '';
  const group = groups.find(({ value }) => value === url.get('show'));
  const accounts = useSearchAccounts({ search, ...group?.params, ...pager.slice }, whilePaging);

  return (
    <Card
      title="Accounts"
      description="Operators see who has an account, and nothing of their licenses or Private assets."
    >
      <div className="mb-6 flex flex-wrap gap-2">
        <SearchField
          label="Search accounts"
          placeholder="Name or address"
          value={search}
          onSearch={(text) => change({ search: text })}
          className="grow basis-56"
        />
        <Select
          label="Show"
          hideLabel
          options={groups}
          value={group?.value ?? 'all'}
          onChange={(show) => change({ show })}
          className="w-full sm:w-44"
        />
      </div>
      <PagedTable
        label="Accounts"
        query={accounts}
        pager={pager}
        columns={columns}
        rowKey={({ account }) => account.id}
        empty={<EmptyState compact title="No account matches" />}
      />
    </Card>
  );
}

function Identity({ account, email, disabledReason }: ManagedAccount): ReactElement {
  return (
    <div>
      {account.displayName}
      <p className="font-normal text-muted">
        {[account.username && `@${account.username}`, email].filter(Boolean).join(' · ')}
      </p>
      {disabledReason && <p className="font-normal text-danger">{disabledReason}</p>}
    </div>
  );
}

function Standing({ account, role, emailVerified, disabledAt }: ManagedAccount): ReactElement {
  if (disabledAt) return <Badge tone="danger">Disabled</Badge>;
  if (account.type === 'Organization') return <Badge>Organization</Badge>;
  if (role) return role === 'operator' ? <Badge tone="info">Operator</Badge> : <Badge>Member</Badge>;
  return <Badge tone="warning">{emailVerified ? 'Not admitted' : 'Not verified'}</Badge>;
}
