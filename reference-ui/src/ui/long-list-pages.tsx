import type { ReactElement } from 'react';
import { countPages } from '../lib/paging';
import { Button } from './button';
import { Pagination } from './pagination';

interface LongListPagesProps {
  list: { hits: number; hitsCapped: boolean; next: string | null };
  page: number;
  pageSize: number;
  /** The cursor of a page beyond the numbered ones. */
  after: string | undefined;
  /** Such as "More assets". */
  moreLabel: string;
  onChange: (page: number, after?: string) => void;
}

/** Numbered pages as far as the API jumps, and one page after another from there on. */
export function LongListPages({ list, page, pageSize, after, moreLabel, onChange }: LongListPagesProps): ReactElement {
  const { hits, hitsCapped, next } = list;
  const lastNumber = countPages(Infinity, pageSize);
  // A capped count can stop short of the pages that are known to exist.
  const known = Math.max(countPages(hits + Number(hitsCapped), pageSize), page + Number(next !== null));

  return (
    <>
      {!after && <Pagination page={page} pageCount={Math.min(known, lastNumber)} onChange={onChange} />}
      {(after || (next && page === lastNumber)) && (
        <nav aria-label="Further pages" className="mt-6 flex justify-center gap-2">
          {after && <Button onPress={() => onChange(1)}>First page</Button>}
          {next && <Button onPress={() => onChange(1, next)}>{moreLabel}</Button>}
        </nav>
      )}
    </>
  );
}
