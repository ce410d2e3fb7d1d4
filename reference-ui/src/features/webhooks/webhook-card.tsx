import type { Webhook } from '@licet/sdk';
import { useRetryWebhookDeliveries } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { formatDate, formatDateTime } from '../../lib/dates';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Description, DescriptionList } from '../../ui/description-list';
import { Notice } from '../../ui/notice';
import { RelativeTime } from '../../ui/time';
import { reportFailure, toast } from '../../ui/toast';
import { WebhookBadge } from './badges';
import { WebhookActions } from './webhook-actions';

export function WebhookCard({ webhook }: { webhook: Webhook }): ReactElement {
  const { name, url, eventTypes, lastDeliveredAt, previousSecretExpiresAt, createdBy, makerHasLeft } = webhook;
  return (
    <Card title={name} actions={<WebhookActions webhook={webhook} />} className="[&_h2]:wrap-anywhere">
      <div className="mb-4 flex flex-col gap-2 empty:hidden">
        <Warnings webhook={webhook} />
      </div>
      <DescriptionList>
        <Description term="Status">
          <WebhookBadge webhook={webhook} />
        </Description>
        <Description term="Endpoint">
          <code className="font-mono text-xs wrap-anywhere">{url}</code>
        </Description>
        <Description term="Events">
          <span className="flex flex-wrap gap-1">
            {eventTypes.length === 0 && 'All events'}
            {eventTypes.map((type) => (
              <code key={type} className="rounded-sm bg-sunken px-1.5 py-0.5 font-mono text-xs wrap-anywhere">
                {type}
              </code>
            ))}
          </span>
        </Description>
        <Description term="Last delivered">
          {lastDeliveredAt ? <RelativeTime value={lastDeliveredAt} /> : 'Never'}
        </Description>
        {previousSecretExpiresAt && (
          <Description term="Old secret">Also signs until {formatDateTime(previousSecretExpiresAt)}</Description>
        )}
        <Description term="Set up by">
          <bdi>{createdBy.displayName}</bdi>
          {makerHasLeft && ', who has left'}
        </Description>
        <Description term="Added">{formatDate(webhook.createdAt)}</Description>
      </DescriptionList>
    </Card>
  );
}

function Warnings({
  webhook: { id, paused, failingSince, hasFailedDeliveries, allowedActions },
}: {
  webhook: Webhook;
}): ReactElement {
  const retry = useRetryWebhookDeliveries({
    mutation: {
      onSuccess: () => toast.success('The failed deliveries are queued again'),
      onError: reportFailure('They were not queued'),
    },
  });
  const retryButton = (
    <Button
      size="sm"
      unavailable={!allowedActions.includes('retryFailed') && 'Resume the webhook first.'}
      isPending={retry.isPending}
      onPress={() => retry.mutate({ id })}
    >
      Retry failed
    </Button>
  );
  return (
    <>
      {paused && <Notice>Nothing is sent while it is paused. Events wait for up to 30 days.</Notice>}
      {!paused && failingSince && (
        <Notice tone="warning">
          Every attempt since {formatDateTime(failingSince)} has failed. Each event is tried for three days.
        </Notice>
      )}
      {hasFailedDeliveries && (
        <Notice tone="danger" action={retryButton}>
          Some events could not be delivered for three days, and are no longer tried.
        </Notice>
      )}
    </>
  );
}
