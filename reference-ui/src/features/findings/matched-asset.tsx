import type { Finding, FindingAsset, MatchSide } from '@licet/sdk';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Button } from '../../ui/button';
import { VerdictBadge } from '../../ui/finding-labels';
import { describeLikeness, MatchScore } from '../../ui/match-score';
import { MatchSides } from '../../ui/match-sides';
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
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
        <Link to={`/assets/${id}`} className="line-clamp-2 min-w-0 rounded-xs text-base font-semibold hover:underline">
          {title}
        </Link>
        {confidenceScore !== undefined && <MatchScore score={confidenceScore} />}
      </div>
      <Comparison finding={finding} asset={asset} />
      <p>
        {verdict.message}{' '}
        {verdict.license && (
          <Link
            to={`/license/detail/${verdict.license.id}${verdict.reason.startsWith('location-') ? '?tab=locations' : ''}`}
            className="link whitespace-nowrap"
          >
            Open the license
          </Link>
        )}
      </p>
      <div className="flex flex-wrap items-center gap-x-1 gap-y-2">
        <VerdictBadge isAuthorized={isAuthorized} />
        <div className="ml-auto flex gap-1.5">
          <Button size="sm" aria-label={`View the use cases of ${title}`} onPress={() => setViewing(true)}>
            View
          </Button>
          {children}
        </div>
      </div>
      {isViewing && <UseCasesDialog asset={asset} onClose={() => setViewing(false)} />}
    </li>
  );
}

function Comparison({ finding, asset }: Omit<MatchedAssetProps, 'children'>): ReactElement {
  const { title, previewImageUrl, likeness } = asset;
  const {
    basis,
    regions,
    originalStartSeconds,
    copyStartSeconds,
    durationSeconds,
    isMirrored = false,
  } = likeness ?? {};
  const kind = basis === 'identical' || !basis ? 'other' : basis;
  const copy: MatchSide = {
    kind,
    picture: finding.contentPreview,
    // A video has one still, which is of its best match.
    region: copyStartSeconds === undefined || asset.id === finding.assets[0]?.id ? regions?.inCopy : undefined,
    startSeconds: copyStartSeconds,
  };
  const original: MatchSide = {
    kind,
    filename: title,
    picture: previewImageUrl,
    isPoster: previewImageUrl !== undefined && basis !== 'sound' && originalStartSeconds !== undefined,
    region: basis === 'picture' && originalStartSeconds === undefined ? regions?.inOriginal : undefined,
    startSeconds: originalStartSeconds,
  };
  const unmatched = finding.evidence ? 'Not compared by Licet' : 'None was kept';
  const caption = <p className="text-muted">{basis ? describeLikeness({ basis, isMirrored }) : unmatched}</p>;
  return (
    <MatchSides
      copy={{ label: 'Evidence', file: copy, caption }}
      original={{ label: 'Original', file: original }}
      durationSeconds={durationSeconds}
    />
  );
}
