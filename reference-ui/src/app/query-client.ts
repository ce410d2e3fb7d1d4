import { MutationCache, QueryClient } from '@tanstack/react-query';

export function createQueryClient(): QueryClient {
  const queryClient: QueryClient = new QueryClient({
    defaultOptions: {
      // The SDK does the retrying. A self-hosted server can be in reach while the browser thinks it is offline.
      queries: { retry: false, networkMode: 'always', refetchOnReconnect: true },
      mutations: { networkMode: 'always' },
    },
    // A change stays pending until the screen shows its result. A refusal often means the screen was stale too.
    mutationCache: new MutationCache({ onSettled: () => queryClient.invalidateQueries() }),
  });
  return queryClient;
}
