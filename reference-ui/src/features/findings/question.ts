import type { FindingStatus, ListFindingsParams } from '@licet/sdk';
import { useUrlState } from '../../lib/url-state';
import type { Option } from '../../ui/option';

export const REPORT_PATH = '/content-monitoring-report';
export const EDITOR_PATH = '/content-monitoring-data';

export const VERDICTS = [
  { value: 'all', label: 'All', isAuthorized: undefined },
  { value: 'authorized', label: 'Authorized', isAuthorized: true },
  { value: 'not-authorized', label: 'Not Authorized', isAuthorized: false },
] as const;

type Sort = NonNullable<ListFindingsParams['sortField']>;

export const SORTS: Option<Sort>[] = [
  { value: 'firstSeenAt', label: 'Newest' },
  { value: 'lastSeenAt', label: 'Last seen' },
  { value: 'impressions', label: 'Most impressions' },
];

export interface Question {
  /** What the cards count. */
  counted: { search: string | undefined; status: FindingStatus[] };
  verdict: (typeof VERDICTS)[number];
  sort: Sort;
  isDismissed: boolean;
  /** The finding that a link asks for. */
  linkedId: string | undefined;
  ask: (changes: Partial<Record<'search' | 'verdict' | 'status' | 'sort', string>>) => void;
}

/** What the report's address asks for. */
export function useQuestion(): Question {
  const [url, change] = useUrlState();
  const isDismissed = url.get('status') === 'Dismissed';
  return {
    counted: { search: url.get('search') || undefined, status: [isDismissed ? 'Dismissed' : 'Open'] },
    verdict: VERDICTS.find(({ value }) => value === url.get('verdict')) ?? VERDICTS[0],
    sort: SORTS.find(({ value }) => value === url.get('sort'))?.value ?? 'firstSeenAt',
    isDismissed,
    linkedId: url.get('finding') || undefined,
    ask: (changes) => change({ ...changes, finding: undefined }),
  };
}
