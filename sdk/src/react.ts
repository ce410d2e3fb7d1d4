export * from '../generated/hooks';
export type { InfiniteQueryHookOptions, MutationHookOptions, QueryHookOptions } from './hooks';
export { LicetProvider, useLicet } from './provider';
