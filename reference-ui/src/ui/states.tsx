import type { UseQueryResult } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { CloudAlert, RotateCw, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { errorMessage } from '../lib/error-message';
import { Button } from './button';
import { Skeleton } from './skeleton';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  action?: ReactNode;
  /** For use inside a card. */
  compact?: boolean;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, action, compact, children }: EmptyStateProps): ReactElement {
  return (
    <div
      className={clsx(
        'crop-marks flex flex-col items-center rounded-card bg-sunken/60 px-8 text-center',
        compact ? 'py-8' : 'py-16',
      )}
    >
      {Icon && <Icon strokeWidth={1.5} className={clsx('mb-3 text-muted', compact ? 'size-6' : 'size-9')} />}
      <p className={clsx('text-balance', compact ? 'font-medium' : 'font-display text-lg font-semibold')}>{title}</p>
      {children && <div className="mt-1 max-w-md text-pretty text-muted">{children}</div>}
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

interface ErrorStateProps {
  title?: string | undefined;
  error: unknown;
  onRetry?: () => void;
  compact?: boolean;
}

export function ErrorState({
  title = 'An error has occurred',
  error,
  onRetry,
  compact,
}: ErrorStateProps): ReactElement {
  const retry = onRetry && (
    <Button icon={RotateCw} onPress={onRetry}>
      Try again
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState icon={CloudAlert} title={title} action={retry} compact={compact}>
        {errorMessage(error)}
      </EmptyState>
    </div>
  );
}

/** Wraps skeletons in the shape of the content to come. Without any, it shows three rows. */
export function LoadingState({ children }: { children?: ReactNode }): ReactElement {
  return (
    <div role="status" className="relative">
      <span className="sr-only">Loading…</span>
      {children ?? (
        <div className="grid gap-3">
          <Skeleton className="h-12" />
          <Skeleton className="h-12" />
          <Skeleton className="h-12 w-2/3" />
        </div>
      )}
    </div>
  );
}

interface QueryStateProps<Data> {
  query: UseQueryResult<Data, unknown>;
  errorTitle?: string;
  skeleton?: ReactNode;
  compact?: boolean;
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. Data already on screen stays there when a background refresh fails. */
export function QueryState<Data>({ query, errorTitle, skeleton, compact, children }: QueryStateProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.isError)
    return <ErrorState title={errorTitle} error={query.error} compact={compact} onRetry={() => void query.refetch()} />;
  return <LoadingState>{skeleton}</LoadingState>;
}
