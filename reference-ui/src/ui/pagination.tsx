import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { countPages, lastNumberedPage, pageWindow, type ListExtent, type Place, type TurnPage } from '../lib/paging';
import { Button, IconButton } from './button';

interface PaginationProps extends Place {
  list: ListExtent;
  pageSize: number;
  onChange: TurnPage;
  label?: string;
  /** Such as "More assets". */
  moreLabel?: string;
  /** Shows seven pages near the ends too. */
  isFull?: boolean;
}

/** Numbered pages as far as the API jumps, and one page after another from there on. */
export function Pagination({
  list,
  page,
  after,
  pageSize,
  onChange,
  label = 'Pages',
  moreLabel = 'More',
  isFull,
}: PaginationProps): ReactElement {
  const { next } = list;
  const pageCount = countPages(list, page, pageSize);
  const goesOn = Boolean(list.hitsCapped) || list.hits > pageCount * pageSize;
  return (
    <>
      {!after && <NumberedPages {...{ page, pageCount, goesOn, onChange, label, isFull }} />}
      {(after || (next && page === lastNumberedPage(pageSize))) && (
        <nav aria-label={`Further ${label}`} className="mt-6 flex justify-center gap-2">
          {after && <Button onPress={() => onChange(1)}>First page</Button>}
          {next && <Button onPress={() => onChange(page, next)}>{moreLabel}</Button>}
        </nav>
      )}
    </>
  );
}

type NumberedPagesProps = Pick<PaginationProps, 'page' | 'onChange' | 'label' | 'isFull'> & {
  pageCount: number;
  /** The list is longer than its numbered pages. */
  goesOn: boolean;
};

function NumberedPages({ page, pageCount, goesOn, onChange, label, isFull }: NumberedPagesProps): ReactElement | null {
  if (pageCount <= 1) return null;
  return (
    <nav aria-label={label} className="mt-8 flex items-center justify-center gap-1">
      <IconButton icon={ChevronLeft} label="Previous page" isDisabled={page <= 1} onPress={() => onChange(page - 1)} />
      <span className="px-3 text-muted tabular-nums sm:hidden">
        Page {page} of {pageCount}
        {goesOn && '+'}
      </span>
      {pageWindow(page, pageCount, isFull).map((entry, index) =>
        entry === 'gap' ? (
          <span key={`gap-${index}`} aria-hidden className="w-6 text-center text-muted max-sm:hidden">
            …
          </span>
        ) : (
          <AriaButton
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
          </AriaButton>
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
