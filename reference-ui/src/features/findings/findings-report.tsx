import { useGetFinding, useListFindings } from '@licet/sdk/react';
import { ArchiveX, ScanSearch, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { usePermission } from '../../lib/session';
import { useUrlPager, whilePaging } from '../../lib/use-pager';
import { Button, LinkButton } from '../../ui/button';
import { Pagination } from '../../ui/pagination';
import { Notice } from '../../ui/notice';
import { Skeleton } from '../../ui/skeleton';
import { EmptyState, QueryState } from '../../ui/states';
import { FilterBar } from './filter-bar';
import { FindingsTable } from './findings-table';
import { EDITOR_PATH, useQuestion } from './question';
import type { FindingSlots } from './slots';

export function FindingsReport(slots: FindingSlots): ReactElement {
  const { counted, verdict, sort, linkedId } = useQuestion();
  const pager = useUrlPager(20, { drops: 'finding' });
  const list = useListFindings(
    { ...counted, isAuthorized: verdict.isAuthorized, sortField: sort, ...pager.slice },
    whilePaging,
  );
  const linked = useGetFinding(encodeURIComponent(linkedId ?? ''), { query: { enabled: linkedId !== undefined } });

  return (
    <section aria-label="Findings" className="flex flex-col gap-5">
      <FilterBar isEmpty={list.data?.hits === 0} />
      {linked.isError && (
        <Notice tone="warning" title="The linked finding cannot be shown">
          {errorMessage(linked.error)} It may have been deleted, or belong to another of your accounts.
        </Notice>
      )}
      <QueryState query={list} errorTitle="Error loading the report" skeleton={<Skeleton className="h-96" />}>
        {(listed) => {
          const { results, hits } = listed;
          // The linked finding comes first, whatever page or filter it would otherwise be under.
          const first = linked.isError ? undefined : linked.data;
          const findings = first ? [first, ...results.filter(({ id }) => id !== first.id)] : results;
          if (findings.length === 0) return <NoFindings isPastTheEnd={hits > 0} />;
          return (
            <div aria-busy={list.isPlaceholderData}>
              <FindingsTable findings={findings} linkedId={linkedId} {...slots} />
              <Pagination {...pager.over(listed)} moreLabel="More findings" />
            </div>
          );
        }}
      </QueryState>
    </section>
  );
}

function NoFindings({ isPastTheEnd }: { isPastTheEnd: boolean }): ReactElement {
  const { counted, verdict, isDismissed, ask } = useQuestion();
  const mayAdd = usePermission('licenses:write');
  if (isPastTheEnd) {
    const back = <Button onPress={() => ask({})}>Go to the first page</Button>;
    return <EmptyState icon={SearchX} title="There are no more findings" action={back} />;
  }
  if (counted.search || verdict.value !== 'all') {
    const clear = <Button onPress={() => ask({ search: '', verdict: '' })}>Clear the filters</Button>;
    return <EmptyState icon={SearchX} title="No findings match" action={clear} />;
  }
  if (isDismissed) {
    return (
      <EmptyState icon={ArchiveX} title="Nothing is dismissed">
        A finding that you dismiss leaves the report and is kept here.
      </EmptyState>
    );
  }
  const enter = mayAdd && <LinkButton to={EDITOR_PATH}>Enter one by hand</LinkButton>;
  return (
    <EmptyState icon={ScanSearch} title="No copies to review" action={enter}>
      Licet looks only where you point it. Each copy of your assets that is scanned, watched, imported or entered shows
      here, with its evidence and whether a license covers it.
    </EmptyState>
  );
}
