import { useSyncExternalStore, type ReactElement } from 'react';
import { Outlet } from 'react-router';
import { SessionContext } from '../lib/session';
import { LogoMark } from '../ui/logo';
import { ErrorState, LoadingState } from '../ui/states';
import type { SessionStore } from './session-store';

/** Holds its routes back until it is known who, if anyone, is signed in. */
export function SessionGate({ store }: { store: SessionStore }): ReactElement {
  const state = useSyncExternalStore(store.subscribe, store.getState);
  if (state.status === 'restoring') return <Splash />;
  if (state.status === 'unreachable') {
    return (
      <main className="mx-auto max-w-xl px-4 py-24">
        <ErrorState error={state.error} onRetry={() => void store.restore()} />
      </main>
    );
  }
  return (
    <SessionContext value={{ user: state.user, hasSignedOut: state.hasSignedOut, ...store.actions }}>
      <Outlet key={state.user?.account.id} />
    </SessionContext>
  );
}

export function Splash(): ReactElement {
  return (
    <div className="grid min-h-dvh place-items-center">
      <LoadingState>
        <LogoMark className="size-8 animate-pulse" />
      </LoadingState>
    </div>
  );
}
