import { createContext, createElement, useContext, type ReactElement, type ReactNode } from 'react';
import type { Licet } from './client';

const LicetContext = createContext<Licet | undefined>(undefined);

/** Gives the hooks below it their client. They also need TanStack Query's `QueryClientProvider`. */
export function LicetProvider({ client, children }: { client: Licet; children?: ReactNode }): ReactElement {
  return createElement(LicetContext.Provider, { value: client }, children);
}

/** The nearest provider's client, for uploads and for actions that take several calls. */
export function useLicet(): Licet {
  const client = useContext(LicetContext);
  if (!client) throw new Error('Licet hooks need a <LicetProvider client={…}> above them.');
  return client;
}
