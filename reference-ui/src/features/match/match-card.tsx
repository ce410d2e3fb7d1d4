import type { AssetMatch } from '@licet/sdk';
import type { ReactElement, ReactNode } from 'react';
import { useCurrentUser } from '../../lib/session';
import { Avatar } from '../../ui/avatar';
import { Badge } from '../../ui/badge';
import { LinkButton } from '../../ui/button';
import { describeLikeness, MatchScore } from '../../ui/match-score';
import { MatchSides } from '../../ui/match-sides';
import { TraceMark } from '../../ui/trace-id';

export function MatchCard({ match, action }: { match: AssetMatch; action: ReactNode }): ReactElement {
  const { asset, matchScore, verdict, copy, original, durationSeconds, mediaUrl } = match;
  const { owner } = asset;
  const isOwn = useCurrentUser().account.id === owner.id;
  const copyLink = mediaUrl && (
    <a href={mediaUrl} title={mediaUrl} target="_blank" rel="noreferrer" className="link block truncate">
      {mediaUrl.replace(/^https?:\/\//, '')}
    </a>
  );

  return (
    <article
      aria-label={asset.title}
      className="grid grid-cols-1 gap-x-8 gap-y-5 rounded-card border bg-surface p-4 sm:p-5 md:grid-cols-[minmax(0,2fr)_minmax(17rem,1fr)]"
    >
      <MatchSides
        copy={{ label: 'Your search', file: copy, caption: copyLink }}
        original={{ label: 'Original', file: original }}
        durationSeconds={durationSeconds}
      />
      <div className="flex min-w-0 flex-col gap-3">
        <div className="flex flex-wrap gap-2">
          <MatchScore score={matchScore} />
          {verdict === 'possible' && <Badge tone="warning">Possible match</Badge>}
          {isOwn && <Badge>Your asset</Badge>}
        </div>
        <div>
          <h3 className="line-clamp-3 font-display text-lg font-semibold">{asset.title}</h3>
          <p className="text-muted">
            {verdict === 'match' ? describeLikeness(match) : 'Alike in part. Compare them yourself.'}
          </p>
        </div>
        <p className="flex min-w-0 items-center gap-2">
          <Avatar name={owner.displayName} logoUrl={owner.logoUrl} size="sm" />
          <span className="truncate font-medium">{owner.displayName}</span>
          <TraceMark blockchain={asset.blockchain} />
        </p>
        <div className="mt-1 flex flex-wrap gap-2">
          {action}
          <LinkButton to={`/assets/${asset.id}`}>View Asset</LinkButton>
        </div>
      </div>
    </article>
  );
}
