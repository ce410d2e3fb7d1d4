import type { ComponentType, ReactElement } from 'react';
import { Accounts } from '../features/operator/accounts';
import { Analytics } from '../features/operator/analytics';
import { Chain } from '../features/operator/chain';
import { DefaultTerms } from '../features/operator/default-terms';
import { FailedJobs } from '../features/operator/failed-jobs';
import { FlagSettings } from '../features/operator/flag-settings';
import { FlaggedUploads } from '../features/operator/flagged-uploads';
import { GrantKeys } from '../features/operator/grant-keys';
import { Invites } from '../features/operator/invites';
import { Seats } from '../features/operator/seats';
import { SetupChecklist } from '../features/operator/setup-checklist';
import { Suspensions } from '../features/operator/suspensions';
import { UseCases } from '../features/operator/use-cases';
import { Waitlist } from '../features/operator/waitlist';
import { useRouteParam } from '../lib/route-param';
import { useCurrentUser } from '../lib/session';
import { SectionedPage } from '../ui/sectioned-page';
import NotFoundPage from './not-found';

const sections: { group: string; label: string; to: string; cards: ComponentType[] }[] = [
  { group: 'Platform', label: 'Set-up', to: '/operator/setup', cards: [SetupChecklist] },
  { group: 'Platform', label: 'Feature flags', to: '/operator/flags', cards: [FlagSettings] },
  { group: 'Platform', label: 'Use cases', to: '/operator/use-cases', cards: [UseCases] },
  { group: 'Platform', label: 'Default terms', to: '/operator/terms', cards: [DefaultTerms] },
  { group: 'People', label: 'Admission', to: '/operator/admission', cards: [Seats, Waitlist, Invites] },
  { group: 'People', label: 'Accounts', to: '/operator/accounts', cards: [Accounts] },
  { group: 'Moderation', label: 'Flagged uploads', to: '/operator/flagged-uploads', cards: [FlaggedUploads] },
  { group: 'Moderation', label: 'Suspensions', to: '/operator/suspensions', cards: [Suspensions] },
  { group: 'System', label: 'Chain', to: '/operator/chain', cards: [Chain] },
  { group: 'System', label: 'Grant keys', to: '/operator/grant-keys', cards: [GrantKeys] },
  { group: 'System', label: 'Failed jobs', to: '/operator/jobs', cards: [FailedJobs] },
  { group: 'System', label: 'Analytics', to: '/operator/analytics', cards: [Analytics] },
];

export default function OperatorPage(): ReactElement {
  const path = `/operator/${useRouteParam('section')}`;
  const { role } = useCurrentUser().claims;
  const section = sections.find(({ to }) => to === path);
  if (role !== 'operator' || !section) return <NotFoundPage />;

  return (
    <SectionedPage title="Operator console" sections={sections}>
      {section.cards.map((SectionCard, index) => (
        <SectionCard key={index} />
      ))}
    </SectionedPage>
  );
}
