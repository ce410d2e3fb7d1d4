import type { ServerConfiguration } from '@licet/sdk';
import { useGetConfiguration } from '@licet/sdk/react';
import { PowerOff } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { MatchForm } from '../features/match/match-form';
import { MatchOutcome } from '../features/match/match-outcome';
import { useMatch } from '../features/match/use-match';
import { formatCount } from '../lib/numbers';
import { Notice } from '../ui/notice';
import { PageHeader } from '../ui/page-header';
import { EmptyState, QueryState } from '../ui/states';
import { LicenseButton } from './license-button';

export default function ContentMatchPage(): ReactElement {
  const query = useGetConfiguration();
  return (
    <>
      <PageHeader
        title="Content Match"
        description="Find the original behind a copy, even one that was cropped, mirrored or captioned. The marketplace and your own assets are searched."
      />
      <QueryState query={query}>
        {(configuration) =>
          configuration.matching === 'off' ? (
            <EmptyState icon={PowerOff} title="Content matching is switched off">
              The operator of this server can switch it on.
            </EmptyState>
          ) : (
            <ContentMatch {...configuration} />
          )
        }
      </QueryState>
    </>
  );
}

function ContentMatch({ matching, limits }: ServerConfiguration): ReactElement {
  const { search, start, cancel } = useMatch();
  const outcome = useRef<HTMLDivElement>(null);
  const step = search?.step;
  const shownStep = useRef(step);

  // On a phone, the form fills the screen.
  useEffect(() => {
    if (step !== shownStep.current) outcome.current?.scrollIntoView({ block: 'nearest' });
    shownStep.current = step;
  }, [step]);

  return (
    <div className="flex flex-col gap-8">
      {matching === 'pictures-only' && (
        <Notice>This server has no ffmpeg, so sound and video match only the very same file.</Notice>
      )}
      <MatchForm firstInput={search?.input} mostBytes={limits.matchBytes} onMatch={start} />
      <p role="status" className="sr-only">
        {search?.step === 'found' && `${formatCount(search.matches.length, 'asset')} found`}
      </p>
      {search && (
        <div ref={outcome}>
          <MatchOutcome
            search={search}
            licenseAction={(asset) => <LicenseButton asset={asset} />}
            onRetry={() => start(search.input)}
            onCancel={cancel}
          />
        </div>
      )}
    </div>
  );
}
