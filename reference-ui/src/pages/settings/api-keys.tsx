import type { ReactElement } from 'react';
import { ApiKeysCard } from '../../features/api-keys/api-keys-card';
import { usePermission } from '../../lib/session';
import { Notice } from '../../ui/notice';

export default function ApiKeySettings(): ReactElement {
  const canManage = usePermission('keys:manage');
  return canManage ? <ApiKeysCard /> : <Notice>Only an admin can see the organization’s API keys.</Notice>;
}
