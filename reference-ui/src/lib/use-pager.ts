import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { countPages, readPage } from './paging';
import { useUrlState } from './url-state';

export interface Pager {
  page: number;
  turnTo: (page: number) => void;
  /** The list call's parameters for this page. */
  slice: { count: number; from: number };
  /** The props of `Pagination`, once the list has answered. */
  over: (hits: number) => { page: number; pageCount: number; onChange: (page: number) => void };
}

/** Query options that keep a page on screen until the next has come. */
export const whilePaging = { query: { placeholderData: keepPreviousData } };

function pagerAt(page: number, size: number, onChange: (page: number) => void): Pager {
  return {
    page,
    turnTo: onChange,
    slice: { count: size, from: (page - 1) * size },
    over: (hits) => ({ page, pageCount: countPages(hits, size), onChange }),
  };
}

/** For a page's own list, whose place belongs in the address. */
export function useUrlPager(size: number): Pager {
  const [url, change] = useUrlState();
  return pagerAt(readPage(url.get('page'), size), size, (page) => change({ page: String(page) }));
}

export interface LongPager {
  slice: { count: number; from?: number; lastId?: string };
  /** Props of `LongListPages`. */
  place: {
    page: number;
    pageSize: number;
    after: string | undefined;
    onChange: (page: number, after?: string) => void;
  };
}

/** For a page's own list that is read beyond the API's last offset. Turning a page drops the parameter `dropped`. */
export function useLongPager(size: number, dropped?: string): LongPager {
  const [url, change] = useUrlState();
  const { page, slice } = useUrlPager(size);
  const after = url.get('after') || undefined;
  const onChange = (to: number, cursor?: string): void =>
    change({ page: String(to), after: cursor, ...(dropped && { [dropped]: undefined }) });
  return { slice: after ? { count: size, lastId: after } : slice, place: { page, pageSize: size, after, onChange } };
}

/** For a list that is one part of a page. */
export function usePager(size: number): Pager {
  const [page, setPage] = useState(1);
  return pagerAt(page, size, setPage);
}
