import { useEffect, useRef, useSyncExternalStore, type ReactElement } from 'react';
import { Outlet, useNavigate } from 'react-router';
import { SessionContext } from '../lib/session';
import { LogoMark } from '../ui/logo';
import { ErrorState, LoadingState } from '../ui/states';
import type { SessionState, SessionStore } from './session-store';

/** Holds its routes back until it is known who, if anyone, is signed in. */
export function SessionGate({ store }: { store: SessionStore }): ReactElement {
  const state = useSyncExternalStore(store.subscribe, store.getState);
  useHomeAfterTakeover(state);
  if (state.status === 'restoring') return <Splash />;
  if (state.status === 'unreachable') {
    return (
      <main className="mx-auto max-w-xl px-4 py-24">
        <h1 className="sr-only">Licet could not be reached</h1>
        <ErrorState error={state.error} onRetry={() => void store.restore()} />
      </main>
    );
  }
  return (
    <SessionContext value={{ ...state, ...store.actions }}>
      <Outlet key={state.user && `${state.user.uid} ${state.user.account.id}`} />
    </SessionContext>
  );
}

/** Someone else who logs in over a held page does not get its address either, which can hold a search. */
function useHomeAfterTakeover(state: SessionState): void {
  const navigate = useNavigate();
  const awaited = useRef<string>(undefined);
  useEffect(() => {
    if (state.status !== 'known') return;
    const uid = state.user?.uid;
    if (awaited.current && uid && uid !== awaited.current) void navigate('/home', { replace: true });
    awaited.current = state.hasLapsed ? uid : undefined;
  }, [state, navigate]);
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
