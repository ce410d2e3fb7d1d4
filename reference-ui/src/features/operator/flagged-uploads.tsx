import type { FlaggedUploadStatus } from '@licet/sdk';
import { useGetConfiguration, useListFlaggedUploads } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useUrlState } from '../../lib/url-state';
import { useUrlPager } from '../../lib/use-pager';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Pagination } from '../../ui/pagination';
import { RadioGroup } from '../../ui/radio-group';
import { EmptyState, QueryState } from '../../ui/states';
import { FlaggedUploadRow } from './flagged-upload-row';

const PAGE_SIZE = 10;
const STATUSES: FlaggedUploadStatus[] = ['Open', 'Suspended', 'Dismissed'];
const WHEN_EMPTY: Record<FlaggedUploadStatus, string> = {
  Open: 'No upload is waiting for you',
  Suspended: 'No flagged upload is suspended',
  Dismissed: 'No flag was dismissed',
};

export function FlaggedUploads(): ReactElement {
  const [url, change] = useUrlState();
  const status = STATUSES.find((each) => each === url.get('status')) ?? 'Open';
  const pager = useUrlPager(PAGE_SIZE);
  const flags = useListFlaggedUploads({ status, ...pager.slice });
  const isOff = useGetConfiguration().data?.matching === 'off';

  return (
    <Card
      title="Flagged uploads"
      description="Uploads that match another owner’s earlier file. Being first does not prove whose work it is. Neither owner is told."
    >
      {isOff && (
        <Notice tone="warning" className="mb-4">
          Content matching is switched off, so new uploads are not checked.
        </Notice>
      )}
      <RadioGroup
        label="Status"
        hideLabel
        variant="segmented"
        className="mb-5"
        options={STATUSES.map((value) => ({ value, label: value }))}
        value={status}
        onChange={(next) => change({ status: next === 'Open' ? undefined : next })}
      />
      <QueryState query={flags} compact>
        {({ results, ...list }) => {
          if (list.hits === 0) return <EmptyState compact title={WHEN_EMPTY[status]} />;
          if (results.length === 0) {
            const first = <Button onPress={() => pager.turnTo(1)}>Go to the first page</Button>;
            return <EmptyState compact title="This page is empty" action={first} />;
          }
          return (
            <>
              <ul className="flex flex-col gap-6">
                {results.map((flag) => (
                  <li key={flag.id} className="border-t pt-5">
                    <FlaggedUploadRow flag={flag} />
                  </li>
                ))}
              </ul>
              <Pagination label="Pages of flagged uploads" {...pager.over(list)} />
            </>
          );
        }}
      </QueryState>
    </Card>
  );
}
