import { FindingStatus } from '@licet/sdk';
import { useListFindings } from '@licet/sdk/react';
import { Plus, SearchX, TableProperties } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { FindingDialog } from '../features/findings/editor/finding-dialog';
import { FindingRows } from '../features/findings/editor/finding-rows';
import { REPORT_PATH } from '../features/findings/question';
import { formatHits } from '../lib/numbers';
import { usePermission } from '../lib/session';
import { useUrlState } from '../lib/url-state';
import { useUrlPager, whilePaging } from '../lib/use-pager';
import { Button } from '../ui/button';
import { Pagination } from '../ui/pagination';
import { PageHeader } from '../ui/page-header';
import { SearchField } from '../ui/search-field';
import { EmptyState, QueryState } from '../ui/states';

export default function ContentMonitoringDataPage(): ReactElement {
  const [url, change] = useUrlState();
  const [isAdding, setAdding] = useState(false);
  const mayAdd = usePermission('licenses:write');
  const pager = useUrlPager(20);
  const search = url.get('search') || undefined;
  const list = useListFindings({ search, status: Object.values(FindingStatus), ...pager.slice }, whilePaging);

  return (
    <>
      <PageHeader
        title="Content Monitoring Data"
        breadcrumbs={[{ label: 'Content Monitoring Report', to: REPORT_PATH }, { label: 'Data' }]}
        description="The rows of the report, dismissed ones too. Enter a copy that Licet cannot reach, or correct one."
        actions={
          mayAdd && (
            <Button variant="primary" icon={Plus} onPress={() => setAdding(true)}>
              Add a finding
            </Button>
          )
        }
      />
      <div className="mb-6 flex items-center justify-between gap-4">
        <SearchField
          label="Search findings"
          value={search ?? ''}
          onSearch={(typed) => change({ search: typed })}
          searchesOnPause
          className="max-w-sm flex-1"
        />
        <p className="text-muted">{list.data && formatHits(list.data, 'finding')}</p>
      </div>
      <QueryState query={list} errorTitle="Error loading the findings">
        {(listed) => {
          const { results, hits } = listed;
          if (results.length > 0) {
            return (
              <div aria-busy={list.isPlaceholderData}>
                <FindingRows findings={results} />
                <Pagination {...pager.over(listed)} moreLabel="More findings" />
              </div>
            );
          }
          const showAll = <Button onPress={() => change({ search: undefined })}>Show all</Button>;
          if (search || hits > 0) return <EmptyState icon={SearchX} title="No findings here" action={showAll} />;
          return (
            <EmptyState icon={TableProperties} title="No findings yet">
              A finding needs only the address of a copy, and the asset that it shows.
            </EmptyState>
          );
        }}
      </QueryState>
      {isAdding && <FindingDialog onClose={() => setAdding(false)} />}
    </>
  );
}
