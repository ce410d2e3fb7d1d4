import type { ApiKey } from '@licet/sdk';
import type { ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { Badge } from '../../ui/badge';
import { RelativeTime } from '../../ui/time';

export function KeyFacts({ apiKey }: { apiKey: ApiKey }): ReactElement {
  const { name, prefix, scopes, createdBy, makerHasLeft, expiresAt, expired, lastUsedAt } = apiKey;
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-1.5 wrap-anywhere">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <span className="font-medium">{name}</span>
        <code className="font-mono text-xs text-muted">{prefix}…</code>
        {expired && <Badge tone="danger">Expired</Badge>}
        {makerHasLeft && !expired && <Badge tone="warning">Its maker has left</Badge>}
      </p>
      <p className="flex flex-wrap gap-1">
        {scopes.map((scope) => (
          <code key={scope} className="rounded-sm bg-sunken px-1.5 py-0.5 font-mono text-xs">
            {scope}
          </code>
        ))}
      </p>
      <p className="text-xs text-muted">
        Made by {createdBy.displayName} · Last used: {lastUsedAt ? <RelativeTime value={lastUsedAt} /> : 'never'} ·{' '}
        {expiresAt ? `${expired ? 'Expired' : 'Expires'} ${formatDate(expiresAt)}` : 'No expiry'}
      </p>
    </div>
  );
}
