import { clsx } from 'clsx';
import { Image, TriangleAlert, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';

const LOAD_TIMEOUT_MS = 10_000;

interface ArtworkProps {
  src: string | null | undefined;
  /** Empty when the title stands beside it. */
  alt: string;
  /** Which part survives the crop. */
  alignment?: { horizontal?: string; vertical?: string } | null | undefined;
  fit?: 'cover' | 'contain';
  /** Stands in when there is no picture. */
  icon?: LucideIcon;
  /** Sets the size and corners, which hold before the picture arrives. */
  className?: string;
}

export function Artwork({
  className = 'aspect-4/3 rounded-card',
  icon: Icon = Image,
  ...picture
}: ArtworkProps): ReactElement {
  return (
    <div className={clsx('relative grid shrink-0 place-items-center overflow-hidden bg-sunken text-muted', className)}>
      {picture.src ? (
        <Picture key={picture.src.split('?')[0]} {...picture} />
      ) : (
        <Icon strokeWidth={1.25} className="size-2/5 max-h-12 max-w-12" />
      )}
    </div>
  );
}

function Picture({ src, alt, alignment, fit = 'cover' }: ArtworkProps): ReactElement {
  const [state, setState] = useState<'loading' | 'loaded' | 'failed'>('loading');

  useEffect(() => {
    if (state !== 'loading') return;
    const timer = setTimeout(() => setState('failed'), LOAD_TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, [state]);

  return (
    <>
      {state === 'failed' && (
        <TriangleAlert role="img" aria-label="The preview did not load" strokeWidth={1.5} className="size-6" />
      )}
      {/* It stays mounted after a time-out, so a slow picture still appears. */}
      <img
        src={src ?? undefined}
        alt={alt}
        onLoad={() => setState('loaded')}
        onError={() => setState('failed')}
        style={{ objectPosition: `${alignment?.horizontal ?? 'center'} ${alignment?.vertical ?? 'center'}` }}
        className={clsx(
          'absolute inset-0 size-full transition duration-300',
          fit === 'cover' ? 'object-cover' : 'object-contain',
          state !== 'loaded' && 'opacity-0',
        )}
      />
    </>
  );
}
