import { useGetWebhook } from '@licet/sdk/react';
import { ChevronLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { DeliveryLog, whileDelivering } from '../../features/webhooks/delivery-log';
import { WebhookCard } from '../../features/webhooks/webhook-card';
import { useRouteParam } from '../../lib/route-param';
import { QueryState } from '../../ui/states';

export default function WebhookPage(): ReactElement {
  const query = useGetWebhook(useRouteParam('id'), { query: whileDelivering });
  return (
    <>
      <Link
        to="/settings/webhooks"
        className="-mb-3 flex w-fit items-center gap-1 rounded-xs py-0.5 text-muted hover:text-ink"
      >
        <ChevronLeft /> All webhooks
      </Link>
      <QueryState query={query} errorTitle="Error loading the webhook">
        {(webhook) => (
          <>
            <WebhookCard webhook={webhook} />
            <DeliveryLog webhookId={webhook.id} />
          </>
        )}
      </QueryState>
    </>
  );
}
