import { TraceEnvironment, ReportInterval, type GetActivityReportParams, type Party } from '@licet/sdk';
import { useUrlState } from '../../lib/url-state';
import { useParty } from '../../lib/use-party';
import { namedRanges, USUAL_RANGE, utcDay } from './ranges';

export type Filters = GetActivityReportParams & {
  environment: TraceEnvironment;
  occurredFrom: string;
  occurredTo: string;
};

/** What a report can be narrowed to. */
export const NARROWING = ['projectId', 'assetId', 'platform', 'territory'] as const;

export type Narrowing = (typeof NARROWING)[number];

export const UNNARROWED = Object.fromEntries(NARROWING.map((name) => [name, undefined]));

export interface Question {
  party: Party;
  /** False while the account's usual role is being looked up. */
  isSettled: boolean;
  filters: Filters;
}

/** What the address asks for. A value of the wrong form is passed on, so that the server can say what is wrong. */
export function useQuestion(): Question {
  const [url] = useUrlState();
  const text = (name: string): string | undefined => url.get(name) || undefined;
  const party = useParty();
  const usualDays = namedRanges(utcDay())[USUAL_RANGE];
  return {
    party: party ?? 'Licensee',
    isSettled: party !== undefined,
    filters: {
      environment: text('environment') === 'Build' ? TraceEnvironment.Build : TraceEnvironment.Launch,
      occurredFrom: text('occurredFrom') ?? usualDays.from,
      occurredTo: text('occurredTo') ?? usualDays.to,
      interval: Object.values(ReportInterval).find((known) => known === text('interval')),
      projectId: text('projectId'),
      assetId: text('assetId'),
      platform: text('platform'),
      territory: text('territory'),
    },
  };
}
