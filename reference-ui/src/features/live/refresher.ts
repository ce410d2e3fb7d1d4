import type { Query, QueryClient } from '@tanstack/react-query';

const PEOPLE = ['/me', '/organization', '/notifications'];
const LICENSING = ['/licenses', '/project', '/assets', '/frontend', '/findings'];
const ROYALTIES = ['/licenses', '/statements', '/royalties'];

/** For each topic or type of event, how the paths of the queries that it can outdate begin. */
const OUTDATED: Record<string, string[]> = {
  asset: ['/assets', '/frontend', '/properties', '/licenses/v2/terms'],
  'asset.suspended': LICENSING,
  'asset.reinstated': LICENSING,
  asset_record: ['/assets', '/ledger'],
  project: ['/project', '/licenses', '/frontend'],
  license: LICENSING,
  statement: ROYALTIES,
  payment: ROYALTIES,
  hold: ['/assets'],
  offer: ['/offers', '/assets', '/findings'],
  derivative: ['/derivative-approvals', '/assets', '/licenses'],
  license_record: ['/licenses', '/project', '/ledger'],
  download: ['/files/multi'],
  property: ['/properties', '/assets'],
  terms: ['/tos', '/licenses/v2/terms'],
  terms_preset: ['/terms-presets'],
  terms_defaults: ['/terms-defaults'],
  trace_key: ['/apps'],
  revenue_import: ['/revenue-imports', '/trace-events'],
  void: ['/revenue-imports', '/trace-events'],
  finding: ['/findings'],
  watch: ['/watches'],
  takedown: ['/takedowns', '/findings'],
  api_key: ['/api-keys'],
  webhook: ['/webhooks'],
  account: PEOPLE,
  organization: PEOPLE,
  invite: ['/organization'],
  notifications: ['/notifications'],
};

/** A bulk upload must not become a request for each of its events. */
const PAUSE_MS = 500;

/** Gives a function that refreshes what an event of some type has outdated. */
export function createRefresher(queryClient: QueryClient): (type: string) => void {
  const waiting = new Set<string>();
  let isRunning = false;

  async function run(): Promise<void> {
    isRunning = true;
    while (waiting.size > 0) {
      const paths = [...waiting];
      waiting.clear();
      const predicate = ({ queryKey }: Query): boolean =>
        queryKey.some((part) => typeof part === 'string' && paths.some((path) => part.startsWith(path)));
      // A load that is under way may have read the old state, so it is followed by another.
      if (queryClient.isFetching({ predicate }) > 0) paths.forEach((path) => waiting.add(path));
      await queryClient.invalidateQueries({ predicate }, { cancelRefetch: false });
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    isRunning = false;
  }

  return (type) => {
    for (const path of OUTDATED[type] ?? OUTDATED[type.replace(/\..*/, '')] ?? []) waiting.add(path);
    // Any change may have added to the account's audit trail.
    if (!type.startsWith('notifications.')) waiting.add('/audit');
    if (!isRunning) void run();
  };
}
