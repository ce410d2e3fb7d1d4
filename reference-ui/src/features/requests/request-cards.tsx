import type { License, Milestone } from '@licet/sdk';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDate } from '../../lib/dates';
import { isLive } from '../../lib/live-license';
import { Card } from '../../ui/card';
import { Description, DescriptionList } from '../../ui/description-list';
import { MilestoneBadge, MilestoneLink } from './milestone-link';
import type { LoadedRequest } from './request-loader';

interface MilestoneCardProps {
  license: License;
  milestone: Milestone;
  /** The licensor's buttons, shown while this milestone's phase is under review. */
  review: ReactNode;
}

export function MilestoneCard({ license, milestone, review }: MilestoneCardProps): ReactElement {
  const { name, phase, settledStatus, settledAt, comment } = milestone;
  const isAtHand = isLive(license) && license.phase === phase;
  const decides =
    isAtHand && [...license.allowedActions, ...license.blockedActions.map(({ action }) => action)].includes('approve');

  function wait(): string {
    if (!isLive(license)) return 'The license ended before this was reviewed.';
    return isAtHand ? `${name} is in the approval process.` : 'It is reviewed once the contract is approved.';
  }

  return (
    <Card title={`${name} URL`} actions={<MilestoneBadge outcome={settledStatus} />}>
      <div className="flex flex-col gap-4">
        <MilestoneLink milestone={milestone} />
        {settledStatus ? (
          <div>
            <p className="font-medium">
              {name} was {settledStatus}
              {settledAt && <span className="font-normal text-muted"> on {formatDate(settledAt)}</span>}
            </p>
            {comment && <p className="mt-1 whitespace-pre-line">“{comment}”</p>}
          </div>
        ) : (
          !decides && <p className="text-muted">{wait()}</p>
        )}
        {decides && review}
      </div>
    </Card>
  );
}

export function RequesterCard({ license, held }: LoadedRequest): ReactElement {
  const { licensee, projectId, name, useCase, description } = license;
  const person = held.acceptedBy;
  return (
    <Card title="Request to Use Asset">
      <DescriptionList>
        <Description term="Requested by">
          {licensee.displayName}
          {person.id !== licensee.id && <span className="text-muted"> · {person.displayName}</span>}
        </Description>
        <Description term="Request date">{formatDate(held.createdAt)}</Description>
        <Description term="Project">
          <Link to={`/projects/${projectId}`} className="link">
            {name}
          </Link>
        </Description>
        <Description term="Use case">{useCase}</Description>
        <Description term="Description">
          <p className="whitespace-pre-line">{description || 'No description available'}</p>
        </Description>
      </DescriptionList>
    </Card>
  );
}

export function AssetDetailCard({ held }: LoadedRequest): ReactElement {
  return (
    <Card title="Asset Detail">
      <DescriptionList>
        <Description term="Description">
          <p className="whitespace-pre-line">{held.description || 'No description available'}</p>
        </Description>
        <Description term="Published">{held.publishedAt ? formatDate(held.publishedAt) : 'No information'}</Description>
        <Description term="Version">{held.assetVersion}</Description>
      </DescriptionList>
    </Card>
  );
}
