import type { ReactElement } from 'react';
import { useRouteError } from 'react-router';
import { PageTitle } from '../ui/page-header';
import { ErrorState } from '../ui/states';

/** Reloading is the retry, since the usual cause is a script that an upgrade has replaced. */
export function RouteError(): ReactElement {
  const error = useRouteError();
  return (
    <div className="mx-auto max-w-xl px-4 py-16">
      <PageTitle>An error has occurred</PageTitle>
      <h1 className="sr-only">This page could not be shown</h1>
      <ErrorState error={error} onRetry={() => location.reload()} />
    </div>
  );
}
