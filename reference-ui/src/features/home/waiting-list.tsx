import type { License } from '@licet/sdk';
import { useListLicenses } from '@licet/sdk/react';
import { Coffee } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Artwork } from '../../ui/artwork';
import { Badge } from '../../ui/badge';
import { Section } from '../../ui/card';
import { LinkRow, LinkRows } from '../../ui/link-row';
import { EmptyState, QueryState } from '../../ui/states';
import { nextStep } from './next-step';

const SHOWN = 5;

export function WaitingList(): ReactElement {
  const asLicensor = useListLicenses('Licensor', { awaitingLicensor: true, count: SHOWN });
  const asLicensee = useListLicenses('Licensee', { status: ['Tentative'], count: 50 });

  return (
    <Section
      title="Waiting for you"
      actions={
        <Link to="/licenses/list" className="link">
          All licenses
        </Link>
      }
    >
      <QueryState query={asLicensor} errorTitle="Error loading licenses" compact>
        {(reviews) => (
          <QueryState query={asLicensee} errorTitle="Error loading licenses" compact>
            {(requests) => <Steps licenses={[...reviews.results, ...requests.results]} />}
          </QueryState>
        )}
      </QueryState>
    </Section>
  );
}

function Steps({ licenses }: { licenses: License[] }): ReactElement {
  const waiting = licenses.filter((license) => nextStep(license)).slice(0, SHOWN);
  if (waiting.length === 0) {
    return (
      <EmptyState compact icon={Coffee} title="Nothing waits for you">
        Reviews and next steps on your licenses show up here.
      </EmptyState>
    );
  }
  return (
    <LinkRows>
      {waiting.map((license) => (
        <LinkRow
          key={license.id}
          to={`/projects/${license.projectId}`}
          title={license.name}
          detail={
            license.role === 'Licensor' ? `From ${license.licensee.displayName}` : `For ${license.licensor.displayName}`
          }
          thumbnail={<Artwork alt="" src={license.assets[0]?.previews.sm} className="size-12 rounded-control" />}
          badges={<Badge tone={license.reviewState === 'Denied' ? 'warning' : 'info'}>{nextStep(license)}</Badge>}
        />
      ))}
    </LinkRows>
  );
}
