import type { Project } from '@licet/sdk';
import { useListLicenseeProjects, useListLicensorProjects } from '@licet/sdk/react';
import { FolderOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Artwork } from '../../ui/artwork';
import { Section } from '../../ui/card';
import { PhaseBadge } from '../../ui/license-status';
import { LinkRow, LinkRows } from '../../ui/link-row';
import { Skeleton } from '../../ui/skeleton';
import { EmptyState, QueryState } from '../../ui/states';

const SHOWN = 3;
const skeleton = <Skeleton className="h-55" />;

/** The viewer's own projects first, then those that use the viewer's assets. */
export function RecentProjects(): ReactElement {
  const own = useListLicenseeProjects({ count: SHOWN });
  const licensed = useListLicensorProjects({ count: SHOWN });

  return (
    <Section
      title="Your projects"
      actions={
        <Link to="/projects" className="link">
          All projects
        </Link>
      }
    >
      <QueryState query={own} errorTitle="Error loading projects" skeleton={skeleton} compact>
        {(first) => (
          <QueryState query={licensed} errorTitle="Error loading projects" skeleton={skeleton} compact>
            {(second) => <Projects projects={[...first.results, ...second.results].slice(0, SHOWN)} />}
          </QueryState>
        )}
      </QueryState>
    </Section>
  );
}

function Projects({ projects }: { projects: Project[] }): ReactElement {
  if (projects.length === 0) {
    return (
      <EmptyState compact icon={FolderOpen} title="No projects yet">
        Find an asset in the marketplace and add it to a project.
      </EmptyState>
    );
  }
  return (
    <LinkRows>
      {projects.map(({ id, name, useCase, role, owner, images, phase }) => (
        <LinkRow
          key={id}
          to={`/projects/${id}`}
          title={name}
          detail={role === 'Licensee' ? useCase : `${useCase} · by ${owner.displayName}`}
          thumbnail={<Artwork alt="" src={images[0]} icon={FolderOpen} className="size-12 rounded-control" />}
          badges={<PhaseBadge phase={phase} />}
        />
      ))}
    </LinkRows>
  );
}
