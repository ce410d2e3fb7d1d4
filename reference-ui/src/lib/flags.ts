import type { Flags } from '@licet/sdk';
import { useGetConfiguration } from '@licet/sdk/react';

/** Undefined until they have loaded. The query client says how long they are kept. */
export function useFlags(): Flags | undefined {
  return useGetConfiguration().data?.flags;
}

/** Owners can sort their assets into properties as soon as these show anywhere. */
export function usesProperties(flags: Flags | undefined): boolean {
  return Boolean(flags && (flags.asset_properties || flags.view_properties));
}
