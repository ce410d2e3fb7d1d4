import type { MatchCorner, MatchSide } from '@licet/sdk';
import { AudioLines, Clapperboard, File, Image, type LucideIcon } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { formatSpan } from '../lib/numbers';

const icons: Record<MatchSide['kind'], LucideIcon> = {
  picture: Image,
  sound: AudioLines,
  video: Clapperboard,
  other: File,
};

interface ShownSide {
  /** Such as "Copy". */
  label: string;
  /** Its `picture` may be any URL. */
  file: MatchSide;
  /** Stands below it, in place of the file's name. */
  caption?: ReactNode;
}

interface MatchSidesProps {
  copy: ShownSide;
  original: ShownSide;
  /** Of the part that two recordings share. */
  durationSeconds?: number | undefined;
}

/** A copy beside its original, with what both show outlined, or the times of what both play. */
export function MatchSides({ copy, original, durationSeconds }: MatchSidesProps): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-3 sm:gap-4">
      <Side {...copy} durationSeconds={durationSeconds} />
      <Side {...original} durationSeconds={durationSeconds} />
    </div>
  );
}

function Side({ label, file, caption, durationSeconds }: ShownSide & Partial<MatchSidesProps>): ReactElement {
  const { kind, picture, isPoster, region, startSeconds, filename } = file;
  const Icon = icons[kind];
  return (
    <figure className="min-w-0">
      <div className="relative grid aspect-4/3 place-items-center overflow-hidden rounded-control bg-sunken text-muted">
        {picture ? (
          <OutlinedPicture key={picture} label={label} src={picture} region={region} />
        ) : (
          <Icon strokeWidth={1.25} className="size-2/5 max-h-12 max-w-12" />
        )}
        {isPoster && startSeconds !== undefined && (
          <span className="absolute inset-x-0 bottom-0 bg-sunken px-2 py-1 text-center text-xs">Poster frame</span>
        )}
      </div>
      <figcaption className="mt-2">
        <p className="flex flex-wrap items-baseline justify-between gap-x-3">
          <span className="eyebrow">{label}</span>
          {startSeconds !== undefined && (
            <span className="font-medium tabular-nums">{formatSpan(startSeconds, durationSeconds)}</span>
          )}
        </p>
        {caption ?? (
          <p title={filename} className="truncate text-muted">
            {filename}
          </p>
        )}
      </figcaption>
    </figure>
  );
}

interface OutlinedPictureProps {
  label: string;
  src: string;
  region: MatchCorner[] | undefined;
}

function OutlinedPicture({ label, src, region = [] }: OutlinedPictureProps): ReactElement {
  const [size, setSize] = useState<{ width: number; height: number }>();
  const hasOutline = region.length > 2;
  const outline = size ? `M${region.map(({ x, y }) => `${x * size.width} ${y * size.height}`).join('L')}Z` : '';
  return (
    <div className="absolute inset-2">
      <img
        src={src}
        alt={hasOutline ? `${label}, with the matching part outlined` : label}
        onLoad={({ currentTarget }) =>
          setSize({ width: currentTarget.naturalWidth, height: currentTarget.naturalHeight })
        }
        className="size-full object-contain"
      />
      {/* With the picture's own size as its view box, the drawing is fitted exactly as the picture is. */}
      {hasOutline && size && (
        <svg
          aria-hidden
          viewBox={`0 0 ${size.width} ${size.height}`}
          strokeLinejoin="round"
          className="absolute inset-0 size-full overflow-visible *:[vector-effect:non-scaling-stroke]"
        >
          <path d={`M0 0H${size.width}V${size.height}H0Z${outline}`} fillRule="evenodd" className="fill-scrim" />
          <path d={outline} strokeWidth={5} className="fill-none stroke-surface" />
          <path d={outline} strokeWidth={2.5} className="fill-none stroke-accent" />
        </svg>
      )}
    </div>
  );
}
