import type { Flags } from '@licet/sdk';
import { useGetConfiguration } from '@licet/sdk/react';

/** Undefined until they have loaded. The query client says how long they are kept. */
export function useFlags(): Flags | undefined {
  return useGetConfiguration().data?.flags;
}
