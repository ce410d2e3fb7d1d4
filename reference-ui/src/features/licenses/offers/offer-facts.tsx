import type { Offer } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatDateTime } from '../../../lib/dates';
import { Card } from '../../../ui/card';
import { Description, DescriptionList } from '../../../ui/description-list';
import { ProposedTerms } from './proposed-terms';

export function OfferFacts({ offer }: { offer: Offer }): ReactElement {
  const { owner, recipient, message, terms, location, licenses, createdAt, expiresAt, endedAt, status } = offer;
  return (
    <div className="flex flex-col gap-5">
      <Card title="Details">
        {message && (
          <blockquote className="mb-4 border-l-2 pl-3 wrap-anywhere whitespace-pre-line">{message}</blockquote>
        )}
        <DescriptionList>
          <Description term="From">{owner.displayName}</Description>
          <Description term="To">
            {recipient?.displayName ?? 'Whoever claims the link'}
            {recipient?.username && <span className="text-muted"> @{recipient.username}</span>}
          </Description>
          {location && (
            <Description term="For use at">
              <span className="wrap-anywhere">{location}</span>
              <p className="text-xs text-muted">A request for these assets declares it as a location.</p>
            </Description>
          )}
          <Description term="Made">{formatDateTime(createdAt)}</Description>
          {endedAt ? (
            <Description term={status}>{formatDateTime(endedAt)}</Description>
          ) : (
            <Description term="Expiry">{expiresAt ? formatDateTime(expiresAt) : 'None'}</Description>
          )}
          {licenses.length > 0 && (
            <Description term="Licensed for">
              {licenses.map(({ id, projectName }) => (
                <p key={id}>
                  <Link to={`/license/detail/${id}`} className="link">
                    {projectName}
                  </Link>
                </p>
              ))}
            </Description>
          )}
        </DescriptionList>
      </Card>
      {terms && (
        <Card
          title="Proposed Schedule"
          description="The recipient accepts or counters it on the license. A contract that is already approved keeps its own."
        >
          <ProposedTerms terms={terms} />
        </Card>
      )}
    </div>
  );
}
