import { getConfigurationQueryKey } from '@licet/sdk/react';
import { MutationCache, QueryClient } from '@tanstack/react-query';

const CONFIGURATION = getConfigurationQueryKey();
const CONFIGURATION_FRESH_MS = 5 * 60_000;
const CHANGES_CONFIGURATION: unknown[] = ['updateFlags', 'setUseCases', 'disableAccount'];

export function createQueryClient(): QueryClient {
  const queryClient: QueryClient = new QueryClient({
    defaultOptions: {
      // The SDK does the retrying. A self-hosted server can be in reach while the browser thinks it is offline.
      queries: { retry: false, networkMode: 'always', refetchOnReconnect: true },
      mutations: { networkMode: 'always' },
    },
    // A change stays pending until the screen shows its result. A refusal often means the screen was stale too.
    mutationCache: new MutationCache({
      onSettled(_data, error, _variables, _result, { options }) {
        const includesConfiguration = Boolean(error) || CHANGES_CONFIGURATION.includes(options.mutationKey?.[0]);
        return queryClient.invalidateQueries({
          predicate: ({ queryKey }) => includesConfiguration || queryKey[0] !== CONFIGURATION[0],
        });
      },
    }),
  });
  queryClient.setQueryDefaults(CONFIGURATION, { staleTime: CONFIGURATION_FRESH_MS });
  return queryClient;
}
