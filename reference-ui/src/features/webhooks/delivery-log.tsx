import { type WebhookDelivery, WebhookDeliveryStatus } from '@licet/sdk';
import { useListWebhookDeliveries } from '@licet/sdk/react';
import { Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { useUrlState } from '../../lib/url-state';
import { useUrlPager, whilePaging } from '../../lib/use-pager';
import { Card } from '../../ui/card';
import { FilterSelect } from '../../ui/filter-select';
import { Pagination } from '../../ui/pagination';
import { EmptyState, QueryState } from '../../ui/states';
import { type Column, Table } from '../../ui/table';
import { RelativeTime } from '../../ui/time';
import { DeliveryBadge } from './badges';
import { DeliveryDialog } from './delivery-dialog';

const PAGE_SIZE = 15;

/** Attempts are not events of the account, so no live event announces them. */
export const whileDelivering = { refetchInterval: 5000 };

const statuses = Object.values(WebhookDeliveryStatus).map((value) => ({
  value,
  label: value === 'Pending' ? 'Waiting or retrying' : value,
}));

export function DeliveryLog({ webhookId }: { webhookId: string }): ReactElement {
  const [url, change] = useUrlState();
  const pager = useUrlPager(PAGE_SIZE);
  const status = statuses.find(({ value }) => value === url.get('status'))?.value;
  const query = { ...whilePaging.query, ...whileDelivering };
  const deliveries = useListWebhookDeliveries(webhookId, { status, ...pager.slice }, { query });
  const opened = url.get('delivery');
  const open = (delivery?: string): void => change({ delivery, page: url.get('page') ?? undefined });

  const columns: Column<WebhookDelivery>[] = [
    {
      header: 'Event',
      cell: ({ id, eventType, eventId }) => (
        <div className="font-mono text-xs">
          <Button onPress={() => open(id)} className="link cursor-pointer py-1 text-left">
            {eventType}
          </Button>
          <p className="font-normal wrap-anywhere text-muted">{eventId}</p>
        </div>
      ),
    },
    { header: 'Status', cell: (delivery) => <DeliveryBadge delivery={delivery} /> },
    { header: 'Attempts', align: 'end', cell: ({ attemptCount }) => attemptCount },
    { header: 'Happened', align: 'end', cell: ({ createdAt }) => <RelativeTime value={createdAt} /> },
  ];

  return (
    <Card
      title="Deliveries"
      description="Each is kept for 30 days."
      actions={
        <FilterSelect
          label="Status"
          anyLabel="All deliveries"
          options={statuses}
          value={status}
          onChange={(chosen) => change({ status: chosen })}
          className="w-48"
        />
      }
    >
      <QueryState query={deliveries} errorTitle="Error loading deliveries" compact>
        {({ results, ...list }) => (
          <>
            {results.length === 0 ? (
              <EmptyState icon={Inbox} title={status ? 'No deliveries match' : 'Nothing has been sent yet'} compact>
                {!status && 'Send a test event to see a request and its answer.'}
              </EmptyState>
            ) : (
              <Table label="Deliveries" columns={columns} rows={results} rowKey={({ id }) => id} />
            )}
            <Pagination {...pager.over(list)} />
          </>
        )}
      </QueryState>
      {opened && <DeliveryDialog webhookId={webhookId} deliveryId={opened} onClose={() => open()} />}
    </Card>
  );
}
