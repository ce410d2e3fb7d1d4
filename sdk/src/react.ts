export * from '../generated/hooks';
export { LicetProvider, useLicet } from './provider';

/** Pass as `query` to an infinite hook: `useSearchAssetsInfinite(params, { query: followCursor })`. */
export const followCursor = {
  initialPageParam: undefined,
  getNextPageParam: (page: { next?: string | null }): string | undefined => page.next ?? undefined,
};
