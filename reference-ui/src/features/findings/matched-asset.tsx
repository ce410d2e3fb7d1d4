import type { Finding, FindingAsset } from '@licet/sdk';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Artwork } from '../../ui/artwork';
import { Button } from '../../ui/button';
import { VerdictBadge } from './labels';
import { UseCasesDialog } from './use-cases-dialog';

interface MatchedAssetProps {
  finding: Finding;
  asset: FindingAsset;
  /** What can be done about it. */
  children: ReactNode;
}

export function MatchedAsset({ finding, asset, children }: MatchedAssetProps): ReactElement {
  const { id, title, confidenceScore, isAuthorized, verdict } = asset;
  const [isViewing, setViewing] = useState(false);
  return (
    <li className="flex flex-col gap-3 rounded-card border bg-surface p-3 @3xl:p-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <Link to={`/assets/${id}`} className="min-w-0 rounded-xs text-base font-semibold hover:underline">
          {title}
        </Link>
        {confidenceScore !== undefined && (
          <p className="text-muted">
            <span className="font-semibold text-ink tabular-nums">{Math.floor(confidenceScore * 100 + 1e-9)}%</span>{' '}
            confidence
          </p>
        )}
      </div>
      <div className="grid grid-cols-2 gap-3">
        <Artwork src={finding.contentPreview} alt="The copy" fit="contain" />
        <Artwork src={asset.previewUrl} alt="The original" fit="contain" />
      </div>
      <p>{verdict.message}</p>
      <div className="flex flex-wrap items-center gap-2">
        <span className="mr-auto">
          <VerdictBadge isAuthorized={isAuthorized} />
        </span>
        <Button size="sm" aria-label={`View the use cases of ${title}`} onPress={() => setViewing(true)}>
          View
        </Button>
        {children}
      </div>
      {isViewing && <UseCasesDialog asset={asset} onClose={() => setViewing(false)} />}
    </li>
  );
}
