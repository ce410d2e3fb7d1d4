import type { License } from '@licet/sdk';
import type { ReactElement } from 'react';
import { formatDateTime } from '../../lib/dates';
import { Badge } from '../../ui/badge';
import { phaseLabels } from '../../ui/license-status';

export function Reviews({ license: { reviews, contracts } }: { license: License }): ReactElement {
  return (
    <ul className="divide-y rounded-card border bg-surface">
      {reviews.map(({ id, phase, outcome, comment, links, contractId, reviewedBy, createdAt }) => (
        <li key={id} className="flex flex-col gap-2 p-4">
          <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
            <Badge tone={outcome === 'Approved' ? 'success' : 'warning'}>
              {phaseLabels[phase]} {outcome}
            </Badge>
            <span className="text-xs text-muted">
              {reviewedBy.displayName} · {formatDateTime(createdAt)}
            </span>
          </div>
          {comment && <p className="whitespace-pre-line">“{comment}”</p>}
          {contractId && (
            <p className="text-muted">
              {contracts.find((contract) => contract.id === contractId)?.name ?? 'A contract that was later removed'}
            </p>
          )}
          {links.map((link) => (
            <a
              key={link.id}
              href={link.url}
              target="_blank"
              rel="noreferrer"
              className="link w-fit max-w-full truncate"
            >
              {link.name || link.url}
            </a>
          ))}
        </li>
      ))}
    </ul>
  );
}
