import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { Logo } from '../../ui/logo';
import { PageHeader } from '../../ui/page-header';

interface PublicFrameProps {
  title: string;
  description: string;
  children: ReactNode;
}

export function PublicFrame({ children, ...header }: PublicFrameProps): ReactElement {
  return (
    <main className="mx-auto max-w-2xl px-4 py-6 sm:py-10">
      <Link to="/" className="mb-10 flex w-fit rounded-xs sm:mb-14">
        <Logo />
      </Link>
      <PageHeader {...header} />
      <div className="flex flex-col gap-6">{children}</div>
    </main>
  );
}
