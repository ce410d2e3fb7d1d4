import type { Project } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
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
              {role === 'Licensee' ? (live.length > 1 ? 'to all licensors' : 'to the licensor') : 'to you'}
            </span>
          </Description>
        )}
        {live.length > 1 &&
          live.map(({ id, licensor, phase, terms }) => (
            <Description key={id} term={licensor.displayName}>
              <Link to={`/license/detail/${id}`} className="link">
                {phaseLabels[phase]} phase, {terms.revenue}%
              </Link>
            </Description>
          ))}
        {links.map(({ id, type, url, name }) => (
          <Description key={id} term={phaseLabels[type]}>
            <a href={url} target="_blank" rel="noreferrer" className="link block truncate">
              {name || url}
            </a>
          </Description>
        ))}
      </DescriptionList>
    </Card>
  );
}
