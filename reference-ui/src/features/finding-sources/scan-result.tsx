import type { FindingScan } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Badge } from '../../ui/badge';
import { ContentPreview, nameAssets, VerdictBadge } from '../../ui/finding-labels';
import { Notice } from '../../ui/notice';

function headline({ findings, created, searched }: FindingScan): string {
  if (findings.length === 0) {
    return searched === 1 ? 'It is no copy of your assets.' : `None of its ${searched} media is a copy of your assets.`;
  }
  const known = findings.length - created;
  const parts = [
    created > 0 && `${created} new ${created === 1 ? 'finding' : 'findings'}`,
    known > 0 && `${known} that you already had`,
  ];
  return `${parts.filter(Boolean).join(', and ')}.`;
}

export function ScanResult({ scan, onLeave }: { scan: FindingScan; onLeave: () => void }): ReactElement {
  const { findings, possible, unsearched } = scan;
  return (
    <div className="flex flex-col gap-4">
      <p role="status" className="font-medium">
        {headline(scan)}
      </p>
      {findings.length > 0 && (
        <ul aria-label="Findings" className="flex flex-col gap-3">
          {findings.map((finding) => (
            <li key={finding.id} className="flex items-center gap-3">
              <ContentPreview finding={finding} />
              <div className="flex min-w-0 flex-col gap-1.5">
                <Link to={`?finding=${finding.id}`} onClick={onLeave} className="link line-clamp-2">
                  {nameAssets(finding)}
                </Link>
                {finding.status === 'Dismissed' ? (
                  <Badge>Dismissed</Badge>
                ) : (
                  <VerdictBadge isAuthorized={finding.isAuthorized} />
                )}
              </div>
            </li>
          ))}
        </ul>
      )}
      {possible.length > 0 && (
        <Notice tone="info" title="Worth a look">
          There is some likeness to {possible.map(({ title }) => title).join(', ')}, but too little to record. Compare
          them in{' '}
          <Link to="/content-match" className="link">
            Content Match
          </Link>
          .
        </Notice>
      )}
      {unsearched > 0 && (
        <Notice tone="warning">
          {unsearched} more of the page’s media could not be compared. Scan those by their own addresses.
        </Notice>
      )}
    </div>
  );
}
