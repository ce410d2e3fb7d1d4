import { TraceEnvironment, type ActivityReport, type Party } from '@licet/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { ChartColumn } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useUrlState } from '../../lib/url-state';
import { PARTY_TABS } from '../../lib/use-party';
import { Button, LinkButton } from '../../ui/button';
import { optionsOf } from '../../ui/option';
import { PageHeader } from '../../ui/page-header';
import { RadioGroup } from '../../ui/radio-group';
import { Skeleton } from '../../ui/skeleton';
import { EmptyState, LoadingState, QueryState } from '../../ui/states';
import { Tabs } from '../../ui/tabs';
import { FilterBar } from './filter-bar';
import { NARROWING, type Question, UNNARROWED } from './question';
import { formatDays } from './ranges';

interface ReportFrameProps<Report> {
  title: string;
  descriptions: Record<Party, string>;
  question: Question;
  query: UseQueryResult<Report, unknown>;
  children: (report: Report) => ReactNode;
}

const skeleton = (
  <div className="grid gap-6 lg:grid-cols-2">
    <Skeleton className="h-112 lg:col-span-2" />
    <Skeleton className="h-56" />
    <Skeleton className="h-56" />
  </div>
);

export function ReportFrame<Report extends ActivityReport>(props: ReportFrameProps<Report>): ReactElement {
  const { title, descriptions, question, query, children } = props;
  const { party, filters, isSettled } = question;
  const [, change] = useUrlState();
  const isBuild = filters.environment === 'Build';
  return (
    <>
      <PageHeader
        title={title}
        description={isSettled && descriptions[party] + (isBuild ? ' Build events never bill.' : '')}
        actions={
          <RadioGroup
            label="Environment"
            hideLabel
            variant="segmented"
            options={optionsOf([TraceEnvironment.Launch, TraceEnvironment.Build])}
            value={filters.environment}
            onChange={(environment) => change({ environment, currency: undefined })}
          />
        }
      />
      {!isSettled ? (
        <LoadingState>{skeleton}</LoadingState>
      ) : (
        <Tabs<Party>
          label="Your role"
          tabs={PARTY_TABS}
          value={party}
          onChange={(chosen) => change({ ...UNNARROWED, party: chosen, currency: undefined })}
        >
          <FilterBar filters={filters} report={query.data} />
          <QueryState query={query} errorTitle="Error loading the report" skeleton={skeleton}>
            {(report) => (
              <div
                aria-busy={query.isPlaceholderData}
                className={clsx('flex flex-col gap-6 transition-opacity', query.isPlaceholderData && 'opacity-60')}
              >
                {children(report)}
              </div>
            )}
          </QueryState>
        </Tabs>
      )}
    </>
  );
}

export function NothingReported({ what, report }: { what: string; report: ActivityReport }): ReactElement {
  const [url, change] = useUrlState();
  const { party, environment } = report;
  const isNarrowed = NARROWING.some((name) => url.has(name));
  return (
    <EmptyState
      icon={ChartColumn}
      title={`No ${what} for ${formatDays(report)}`}
      action={
        isNarrowed ? (
          <Button onPress={() => change(UNNARROWED)}>Show everything</Button>
        ) : (
          <LinkButton to={`/projects?party=${party}`}>Projects</LinkButton>
        )
      }
    >
      {isNarrowed
        ? 'Nothing matches these filters.'
        : party === 'Licensor'
          ? `It shows here once a project that licenses your assets reports with its ${environment} key.`
          : `It shows here once one of your projects reports with its ${environment} key.`}
    </EmptyState>
  );
}
