import type { LicetError } from '@licet/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { LinkButton } from './button';
import { PageHeader } from './page-header';
import { Skeleton } from './skeleton';
import { EmptyState, QueryState } from './states';

export interface RecordKind {
  /** Such as "Project". */
  name: string;
  icon: LucideIcon;
  /** `action` words the button that leads there, if `label` will not do. */
  list: { label: string; to: string; action?: string };
  /** Who can open one, for a viewer who cannot. */
  readers: string;
  errorTitle: string;
}

interface RecordPageProps<Data> {
  kind: RecordKind;
  query: UseQueryResult<Data, LicetError>;
  children: (data: Data) => ReactNode;
}

/** The page of one record, which has a title and a way back even when the record does not load. */
export function RecordPage<Data>({ kind, query, children }: RecordPageProps<Data>): ReactElement {
  const { name, list, errorTitle } = kind;
  if (query.error?.status === 404) return <RecordNotFound kind={kind} />;
  return (
    <>
      {query.isError && !query.data && <PageHeader title={name} breadcrumbs={[list, { label: name }]} />}
      <QueryState query={query} errorTitle={errorTitle} skeleton={<PageSkeleton />}>
        {children}
      </QueryState>
    </>
  );
}

export function RecordNotFound({ kind: { name, icon, list, readers } }: { kind: RecordKind }): ReactElement {
  return (
    <>
      <PageHeader title={`${name} not found`} />
      <EmptyState
        icon={icon}
        title={`There is no such ${name.toLowerCase()} that you can open`}
        action={<LinkButton to={list.to}>{list.action ?? list.label}</LinkButton>}
      >
        {readers}
      </EmptyState>
    </>
  );
}

function PageSkeleton(): ReactElement {
  return (
    <>
      <Skeleton className="mt-1 h-4 w-40" />
      <Skeleton className="mt-4 h-9 w-2/3 max-w-md" />
      <Skeleton className="mt-3 h-5 w-1/2 max-w-xs" />
      <div className="mt-10 grid gap-x-10 gap-y-8 lg:grid-cols-[minmax(0,1fr)_25rem]">
        <Skeleton className="h-80" />
        <Skeleton className="h-56" />
      </div>
    </>
  );
}
