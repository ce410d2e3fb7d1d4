import type { FindingScan } from '@licet/sdk';
import { AudioLines } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Artwork } from '../../ui/artwork';
import { Badge } from '../../ui/badge';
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
          {findings.map(({ id, contentPreview, assets, isAuthorized, status }) => (
            <li key={id} className="flex items-center gap-3">
              <Artwork
                src={contentPreview}
                alt=""
                icon={assets[0]?.likeness?.basis === 'sound' ? AudioLines : undefined}
                className="size-14 shrink-0 rounded-control"
              />
              <Link to={`?finding=${id}`} onClick={onLeave} className="link min-w-0 flex-1 wrap-break-word">
                {assets.map(({ title }) => title).join(', ')}
              </Link>
              {status === 'Dismissed' ? (
                <Badge>Dismissed</Badge>
              ) : (
                <Badge tone={isAuthorized ? 'success' : 'danger'}>
                  {isAuthorized ? 'Authorized' : 'Not Authorized'}
                </Badge>
              )}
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
