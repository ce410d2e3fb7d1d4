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

interface ItemProps {
  project: Project;
  menu: ReactNode;
}

export function ProjectTile({ project, menu }: ItemProps): ReactElement {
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

export function ProjectRow({ project, menu }: ItemProps): ReactElement {
  const { id, name, description, useCase, createdAt, owner, images } = project;
  return (
    <li className="relative isolate flex items-start gap-3 p-4 hover:bg-canvas md:items-center">
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-5 gap-y-3">
        <div className="min-w-0 flex-1 basis-56">
          <h2 className="truncate text-base font-semibold">
            <Link
              to={`/projects/${id}`}
              className="after:absolute after:inset-0 after:z-10 after:-outline-offset-2 after:outline-accent focus-visible:outline-0 focus-visible:after:outline-2"
            >
              {name}
            </Link>
          </h2>
          <p className="truncate">{description}</p>
          <p className="text-xs text-muted">
            {owner.displayName} · {useCase} · <span className="whitespace-nowrap">{formatDate(createdAt)}</span>
          </p>
        </div>
        <div className="flex gap-1 empty:hidden md:w-59">
          {images.slice(0, SHOWN_IMAGES).map((src, index) => (
            <Artwork key={index} alt="" src={src} className="size-10 rounded-control md:size-14" />
          ))}
          {images.length > SHOWN_IMAGES && (
            <span className="grid size-10 place-items-center rounded-control bg-sunken font-semibold md:size-14">
              +{images.length - SHOWN_IMAGES}
            </span>
          )}
        </div>
        <div className="md:w-22">
          <ProjectBadge project={project} />
        </div>
      </div>
      <div className="z-20 flex">{menu}</div>
    </li>
  );
}

/** The phase, or how the last license ended if none is live. */
function ProjectBadge({ project: { licenses, phase } }: { project: Project }): ReactElement {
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
