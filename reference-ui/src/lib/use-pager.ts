import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { readPage, type ListExtent, type Place, type TurnPage } from './paging';
import { useUrlState } from './url-state';

export interface Pager {
  /** Beyond the numbered pages, it stays the last of them. */
  page: number;
  turnTo: TurnPage;
  /** The list call's parameters for this page. */
  slice: { count: number; from?: number; lastId?: string };
  /** The props of `Pagination`, once the list has answered. */
  over: (list: ListExtent) => Place & { list: ListExtent; pageSize: number; onChange: TurnPage };
}

/** Query options that keep a page on screen until the next has come. */
export const whilePaging = { query: { placeholderData: keepPreviousData } };

function pagerAt({ page, after }: Place, pageSize: number, onChange: TurnPage): Pager {
  return {
    page,
    turnTo: onChange,
    slice: after ? { count: pageSize, lastId: after } : { count: pageSize, from: (page - 1) * pageSize },
    over: (list) => ({ list, page, after, pageSize, onChange }),
  };
}

interface UrlPagerOptions {
  /** Keeps a second list on one screen apart in the address. */
  name?: string;
  /** A parameter that means nothing on another page. */
  drops?: string;
}

/** For a page's own list, whose place belongs in the address. */
export function useUrlPager(size: number, { name, drops }: UrlPagerOptions = {}): Pager {
  const [url, change] = useUrlState();
  const [pageName, afterName] = name ? [name, `${name}After`] : ['page', 'after'];
  const place = { page: readPage(url.get(pageName), size), after: url.get(afterName) || undefined };
  return pagerAt(place, size, (page, after) =>
    change({ [pageName]: String(page), [afterName]: after, ...(drops && { [drops]: undefined }) }),
  );
}

/** For a list that is one part of a page. */
export function usePager(size: number): Pager {
  const [place, setPlace] = useState<Place>({ page: 1 });
  return pagerAt(place, size, (page, after) => setPlace({ page, after }));
}
