import type { Asset, AssetMatch } from '@licet/sdk';
import { SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { formatCount } from '../../lib/numbers';
import { Button, LinkButton } from '../../ui/button';
import { Card, Section } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { EmptyState, ErrorState } from '../../ui/states';
import { MatchCard } from './match-card';
import type { MatchInput, Search } from './use-match';

interface MatchOutcomeProps {
  search: Search;
  licenseAction: (asset: Asset) => ReactNode;
  onRetry: () => void;
  onCancel: () => void;
}

const nameOf = (input: MatchInput): string => (typeof input === 'string' ? input : input.name);

export function MatchOutcome({ search, licenseAction, onRetry, onCancel }: MatchOutcomeProps): ReactElement {
  const { input } = search;
  if (search.step === 'failed') {
    return <ErrorState title="There was an issue retrieving the data." error={search.error} onRetry={onRetry} />;
  }
  if (search.step === 'found') {
    if (search.matches.length === 0) return <NoMatches input={input} />;
    return <Matches input={input} matches={search.matches} licenseAction={licenseAction} />;
  }
  return (
    <Card className="flex items-center gap-5">
      <div className="min-w-0 flex-1">
        {search.step === 'uploading' ? (
          <Progress label={`Uploading ${nameOf(input)}`} value={search.share} />
        ) : (
          <Progress label={`Searching for ${nameOf(input)}`} />
        )}
      </div>
      <Button size="sm" onPress={onCancel}>
        Cancel
      </Button>
    </Card>
  );
}

function Source({ input }: { input: MatchInput }): ReactElement {
  if (typeof input !== 'string') return <span className="font-medium wrap-anywhere text-ink">{input.name}</span>;
  return (
    <a href={input} target="_blank" rel="noreferrer" className="link wrap-anywhere">
      {input}
    </a>
  );
}

function NoMatches({ input }: { input: MatchInput }): ReactElement {
  return (
    <EmptyState
      icon={SearchX}
      title="No Matches Found For:"
      action={<LinkButton to="/assets/list">View All Assets</LinkButton>}
    >
      <p>
        <Source input={input} />
      </p>
      <p className="mt-3">
        That does not mean it is free to use. Redrawn work, and other owners’ Private assets, are not found.
      </p>
    </EmptyState>
  );
}

interface MatchesProps extends Pick<MatchOutcomeProps, 'licenseAction'> {
  input: MatchInput;
  matches: AssetMatch[];
}

function Matches({ input, matches, licenseAction }: MatchesProps): ReactElement {
  const page = matches[0]?.page;
  return (
    <Section
      title={formatCount(matches.length, 'match', 'matches')}
      description={
        <>
          For <Source input={input} />
          {page && `, where ${formatCount(page.searched, 'file was', 'files were')} compared`}
        </>
      }
    >
      {page && page.unsearched > 0 && (
        <Notice tone="warning" className="mb-4">
          {formatCount(page.unsearched, 'more file')} on this page could not be compared, so there may be other matches.
          Try a file’s own URL, or upload it.
        </Notice>
      )}
      <ol className="flex flex-col gap-4">
        {matches.map((match) => (
          <li key={match.asset.id}>
            <MatchCard match={match} action={licenseAction(match.asset)} />
          </li>
        ))}
      </ol>
    </Section>
  );
}
