import { UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommunityBrowser } from '../features/discovery/community-browser';
import { PageHeader } from '../ui/page-header';
import { EmptyState } from '../ui/states';

export default function CommunitiesPage(): ReactElement {
  return (
    <>
      <PageHeader
        title="Communities"
        description="Follow the work that you love, and see what is new on your Home page."
      />
      <CommunityBrowser
        empty={(plural) => (
          <EmptyState icon={UsersRound} title={`No ${plural} yet`}>
            They appear here with their first Public asset.
          </EmptyState>
        )}
      />
    </>
  );
}
