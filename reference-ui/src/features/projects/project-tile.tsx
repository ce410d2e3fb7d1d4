import type { Project } from '@licet/sdk';
import { clsx } from 'clsx';
import { FolderOpen } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDate } from '../../lib/dates';
import { isLive } from '../../lib/live-license';
import { Artwork } from '../../ui/artwork';
import { Avatar } from '../../ui/avatar';
import { LicenseStatusBadge, PhaseBadge } from '../../ui/license-status';

const SHOWN_IMAGES = 3;

export function ProjectTile({ project, menu }: { project: Project; menu: ReactNode }): ReactElement {
  const { id, name, useCase, createdAt, owner } = project;
  return (
    <article aria-label={name} className="group relative">
      <Mosaic images={project.images} />
      <div className="mt-3 flex items-center justify-between gap-3">
        <h2 className="truncate text-base font-semibold">
          <Link
            to={`/projects/${id}`}
            className="after:absolute after:inset-0 after:rounded-card after:outline-offset-4 after:outline-accent focus-visible:outline-0 focus-visible:after:outline-2"
          >
            {name}
          </Link>
        </h2>
        <ProjectBadge project={project} />
      </div>
      <p className="text-muted">
        {useCase} · {formatDate(createdAt)}
      </p>
      <div className="mt-1 flex h-8 items-center gap-2">
        <Avatar name={owner.displayName} logoUrl={owner.logoUrl} size="sm" />
        <span className="truncate font-medium">{owner.displayName}</span>
        <div className="relative ml-auto flex">{menu}</div>
      </div>
    </article>
  );
}

/** The phase, or how the last license ended if none is live. */
export function ProjectBadge({ project: { licenses, phase } }: { project: Project }): ReactElement {
  const last = licenses.at(-1);
  return last && !licenses.some(isLive) ? <LicenseStatusBadge status={last.status} /> : <PhaseBadge phase={phase} />;
}

function Mosaic({ images }: { images: string[] }): ReactElement {
  const [first, ...others] = images.slice(0, SHOWN_IMAGES);
  return (
    <div
      className={clsx(
        'relative grid aspect-3/2 grid-rows-2 gap-1 overflow-hidden rounded-card group-hover:[&_img]:scale-103',
        others.length > 0 && 'grid-cols-[2fr_1fr]',
      )}
    >
      <Artwork alt="" src={first} icon={FolderOpen} className="row-span-2" />
      {others.map((src, index) => (
        <Artwork key={index} alt="" src={src} className={clsx(others.length === 1 && 'row-span-2')} />
      ))}
      {images.length > SHOWN_IMAGES && (
        <span className="absolute right-2.5 bottom-2.5 rounded-full bg-surface px-2.5 py-1 text-xs font-semibold">
          +{images.length - SHOWN_IMAGES}
        </span>
      )}
    </div>
  );
}
