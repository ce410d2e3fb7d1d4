import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { pageWindow } from '../lib/paging';
import { IconButton } from './button';

interface PaginationProps {
  /** Counted from 1. */
  page: number;
  pageCount: number;
  onChange: (page: number) => void;
  label?: string;
  /** Shows seven pages near the ends too. */
  isFull?: boolean;
}

export function Pagination({
  page,
  pageCount,
  onChange,
  label = 'Pages',
  isFull,
}: PaginationProps): ReactElement | null {
  if (pageCount <= 1) return null;
  return (
    <nav aria-label={label} className="mt-8 flex items-center justify-center gap-1">
      <IconButton icon={ChevronLeft} label="Previous page" isDisabled={page <= 1} onPress={() => onChange(page - 1)} />
      <span className="px-3 text-muted tabular-nums sm:hidden">
        Page {page} of {pageCount}
      </span>
      {pageWindow(page, pageCount, isFull).map((entry, index) =>
        entry === 'gap' ? (
          <span key={`gap-${index}`} aria-hidden className="w-6 text-center text-muted max-sm:hidden">
            …
          </span>
        ) : (
          <Button
            key={entry}
            aria-label={`Page ${entry}`}
            aria-current={entry === page ? 'page' : undefined}
            onPress={() => onChange(entry)}
            className={clsx(
              'size-9 cursor-pointer rounded-full font-medium tabular-nums max-sm:hidden',
              entry === page ? 'bg-ink text-canvas' : 'text-muted hover:bg-sunken',
            )}
          >
            {entry}
          </Button>
        ),
      )}
      <IconButton
        icon={ChevronRight}
        label="Next page"
        isDisabled={page >= pageCount}
        onPress={() => onChange(page + 1)}
      />
    </nav>
  );
}
