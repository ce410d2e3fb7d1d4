import type { Webhook, WebhookDelivery } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Badge } from '../../ui/badge';

export function WebhookBadge({
  webhook: { paused, failingSince, hasFailedDeliveries },
}: {
  webhook: Webhook;
}): ReactElement {
  if (paused) return <Badge>Paused</Badge>;
  if (failingSince) return <Badge tone="danger">Failing</Badge>;
  return hasFailedDeliveries ? <Badge tone="warning">Missed events</Badge> : <Badge tone="success">Active</Badge>;
}

export function DeliveryBadge({ delivery: { status, attemptCount } }: { delivery: WebhookDelivery }): ReactElement {
  if (status !== 'Pending') return <Badge tone={status === 'Delivered' ? 'success' : 'danger'}>{status}</Badge>;
  return attemptCount > 0 ? <Badge tone="warning">Retrying</Badge> : <Badge>Waiting</Badge>;
}
