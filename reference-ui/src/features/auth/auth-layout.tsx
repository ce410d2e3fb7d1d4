import type { ReactElement, ReactNode } from 'react';
import { Logo } from '../../ui/logo';
import { PageTitle } from '../../ui/page-header';
import { Poster } from './poster';

interface AuthLayoutProps {
  title: string;
  lead: ReactNode;
  children: ReactNode;
}

export function AuthLayout({ title, lead, children }: AuthLayoutProps): ReactElement {
  return (
    <main className="grid min-h-dvh grid-cols-1 lg:grid-cols-[minmax(28rem,5fr)_6fr]">
      <PageTitle>{title}</PageTitle>
      <div className="flex flex-col px-5 py-6 sm:px-12 sm:py-10">
        <Logo />
        <div className="m-auto flex w-full max-w-sm flex-col gap-6 py-10">
          <div>
            <h1 className="text-2xl text-balance wrap-anywhere">{title}</h1>
            <p className="mt-2.5 text-base wrap-anywhere text-muted">{lead}</p>
          </div>
          {children}
        </div>
        <p className="text-xs text-muted">
          <i>licet</i> (Latin): it is permitted.
        </p>
      </div>
      <Poster />
    </main>
  );
}
