import { useListLicenseInbox } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router';
import { InboxRows } from '../features/inbox/inbox-rows';
import { useUrlPager, whilePaging } from '../lib/use-pager';
import { PageHeader } from '../ui/page-header';
import { Pagination } from '../ui/pagination';
import { QueryState } from '../ui/states';

export default function InboxPage(): ReactElement {
  const pager = useUrlPager(20);
  const inbox = useListLicenseInbox(pager.slice, whilePaging);
  // Answering items shortens the list, so a page that the person comes back to may be gone.
  if (pager.page > 1 && !inbox.isFetching && inbox.data?.results.length === 0) return <Navigate to="." replace />;

  return (
    <>
      <PageHeader title="Inbox" description="What the other parties to your licenses are waiting for, oldest first." />
      <QueryState query={inbox} errorTitle="Error loading the inbox">
        {({ results, ...list }) => (
          <>
            <InboxRows items={results} />
            <Pagination {...pager.over(list)} />
          </>
        )}
      </QueryState>
    </>
  );
}
