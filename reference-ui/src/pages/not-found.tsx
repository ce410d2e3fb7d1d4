import { Frame } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkButton } from '../ui/button';
import { PageHeader } from '../ui/page-header';
import { EmptyState } from '../ui/states';

export default function NotFoundPage(): ReactElement {
  return (
    <>
      <PageHeader title="Page not found" />
      <EmptyState
        icon={Frame}
        title="Nothing hangs here"
        action={
          <LinkButton to="/home" variant="primary">
            Go home
          </LinkButton>
        }
      >
        The address may be mistyped, or the page may have moved.
      </EmptyState>
    </>
  );
}
