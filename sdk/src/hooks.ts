import {
  type InfiniteData,
  type QueryKey,
  useInfiniteQuery,
  type UseInfiniteQueryOptions,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationOptions,
  type UseMutationResult,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { LicetError } from './errors';
import type { Transport } from './options';
import { useLicet } from './provider';

// Each generated hook is one call to one of these three.

export interface QueryHookOptions<Result, Data = Result> {
  /** Passed on to TanStack Query's `useQuery`. */
  query?: Partial<UseQueryOptions<Result, LicetError, Data>>;
}

export interface InfiniteQueryHookOptions<Page, Data = InfiniteData<Page>> {
  /** Passed on to TanStack Query's `useInfiniteQuery`. The hook follows the list's cursor by itself. */
  query?: Partial<UseInfiniteQueryOptions<Page, LicetError, Data, QueryKey, string | undefined>>;
}

export interface MutationHookOptions<Result, Variables, Context = unknown> {
  /** Passed on to TanStack Query's `useMutation`. */
  mutation?: UseMutationOptions<Result, LicetError, Variables, Context>;
}

interface Call {
  transport: Transport;
  signal?: AbortSignal;
}

/** Without its parameters or its body, a key matches every query of that path. */
export const keyOf = (path: string, ...inputs: (object | undefined)[]): QueryKey => [path, ...inputs.filter(Boolean)];

/** An id that comes from another query is missing until that one has answered. */
const areKnown = (ids: unknown[]): boolean => ids.every((id) => id !== undefined && id !== null);

export function useRead<Result, Data>(
  queryKey: QueryKey,
  ids: unknown[],
  read: (call: Call) => Promise<Result>,
  options?: QueryHookOptions<Result, Data>,
): UseQueryResult<Data, LicetError> {
  const transport = useLicet().request;
  return useQuery({
    queryKey,
    queryFn: ({ signal }) => read({ transport, signal }),
    enabled: areKnown(ids),
    ...options?.query,
  });
}

export function usePages<Page extends { next?: string | null }, Data>(
  queryKey: QueryKey,
  ids: unknown[],
  read: (call: Call, cursor?: { lastId: string }) => Promise<Page>,
  options?: InfiniteQueryHookOptions<Page, Data>,
): UseInfiniteQueryResult<Data, LicetError> {
  const transport = useLicet().request;
  return useInfiniteQuery({
    queryKey: [...queryKey, 'infinite'],
    queryFn: ({ signal, pageParam }) => read({ transport, signal }, pageParam ? { lastId: pageParam } : undefined),
    initialPageParam: undefined,
    getNextPageParam: (page) => page.next ?? undefined,
    enabled: areKnown(ids),
    ...options?.query,
  });
}

export function useWrite<Result, Variables, Context>(
  operationId: string,
  write: (call: Call, variables: Variables) => Promise<Result>,
  options?: MutationHookOptions<Result, Variables, Context>,
): UseMutationResult<Result, LicetError, Variables, Context> {
  const transport = useLicet().request;
  return useMutation({
    mutationKey: [operationId],
    mutationFn: (variables: Variables) => write({ transport }, variables),
    ...options?.mutation,
  });
}
