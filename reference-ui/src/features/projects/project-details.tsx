import { LinkType, type Project, type ProjectLink } from '@licet/sdk';
import type { ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { isLive } from '../../lib/live-license';
import { Card } from '../../ui/card';
import { Description, DescriptionList } from '../../ui/description-list';
import { phaseLabels } from '../../ui/license-status';
import { combinedShare } from './project-fit';

export function ProjectDetails({ project }: { project: Project }): ReactElement {
  const { description, useCase, createdAt, role, licenses, links } = project;
  const live = licenses.filter(isLive);
  return (
    <Card title="Project Details">
      {description && <p className="mb-4 whitespace-pre-line">{description}</p>}
      <DescriptionList>
        <Description term="Use case">{useCase}</Description>
        <Description term="Created">{formatDate(createdAt)}</Description>
        <Description term="Your role">{role === 'Licensee' ? 'Creator' : 'IP Owner'}</Description>
        {live.length > 0 && (
          <Description term="Revenue share">
            {combinedShare(licenses)}%{' '}
            <span className="text-muted">
              {role === 'Licensee' ? (live.length > 1 ? 'in all' : 'to the licensor') : 'to you'}
            </span>
            {live.length > 1 &&
              live.map(({ id, licensor, terms }) => (
                <p key={id} className="text-xs text-muted">
                  {terms.revenue}% to {licensor.displayName}
                </p>
              ))}
          </Description>
        )}
        {Object.values(LinkType).map((type) => (
          <Links key={type} term={phaseLabels[type]} links={links.filter((link) => link.type === type)} />
        ))}
      </DescriptionList>
    </Card>
  );
}

function Links({ term, links }: { term: string; links: ProjectLink[] }): ReactElement | null {
  if (links.length === 0) return null;
  return (
    <Description term={term}>
      {links.map(({ id, url, name }) => (
        <a key={id} href={url} target="_blank" rel="noreferrer" className="link block truncate not-first:mt-1.5">
          {name || url.replace(/^https?:\/\//, '')}
        </a>
      ))}
    </Description>
  );
}
