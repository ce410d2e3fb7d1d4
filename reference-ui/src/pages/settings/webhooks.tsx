import type { ReactElement } from 'react';
import { WebhooksCard } from '../../features/webhooks/webhooks-card';
import { usePermission } from '../../lib/session';
import { Notice } from '../../ui/notice';

export default function WebhookSettings(): ReactElement {
  const canManage = usePermission('keys:manage');
  return canManage ? <WebhooksCard /> : <Notice>Only an admin can see the organization’s webhooks.</Notice>;
}
