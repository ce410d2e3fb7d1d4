import type { Media } from '@licet/sdk';
import { useListArchiveEntries } from '@licet/sdk/react';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatBytes, formatCount, formatNumber } from '../../lib/numbers';
import { QueryState } from '../../ui/states';

interface ArchiveProps {
  assetId: string;
  media: Media;
}

export function ArchiveEntries({ isOpenAtFirst, ...archive }: ArchiveProps & { isOpenAtFirst: boolean }): ReactElement {
  const [isOpen, setOpen] = useState(isOpenAtFirst);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)} className="group mt-1">
      <summary className="flex w-fit cursor-pointer list-none items-center gap-1 rounded-xs py-1 font-medium text-ink">
        <ChevronRight className="size-3.5 transition-transform group-open:rotate-90" />
        {formatCount(archive.media.entryCount ?? 0, 'file')} inside
      </summary>
      {isOpen && <EntryList {...archive} />}
    </details>
  );
}

function EntryList({ assetId, media }: ArchiveProps): ReactElement {
  const entries = useListArchiveEntries(assetId, media.id);
  return (
    <QueryState query={entries} errorTitle="The list of files did not load" compact>
      {({ results, hits }) => (
        <>
          <ul
            aria-label={`Files in ${media.filename}`}
            tabIndex={0}
            className="mt-1 max-h-64 overflow-y-auto rounded-control bg-sunken px-3 py-2"
          >
            {results.map(({ name, byteSize }, index) => (
              <li key={index} className="flex justify-between gap-4 py-0.5">
                <span className="min-w-0 font-mono wrap-anywhere text-ink">{name}</span>
                <span className="shrink-0 tabular-nums">{formatBytes(byteSize)}</span>
              </li>
            ))}
          </ul>
          {hits > results.length && <p className="mt-1">These are the first {formatNumber(results.length)}.</p>}
        </>
      )}
    </QueryState>
  );
}
