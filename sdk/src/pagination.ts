interface Page<Item> {
  results: Item[];
  next?: string | null;
}

/** Await it for one page, or loop over it with `for await` for every result of every page. */
export type PagePromise<List extends Page<unknown> | unknown[]> = Promise<List> &
  AsyncIterable<List extends Page<infer Item> | (infer Item)[] ? Item : never>;

/** The first page gets the filters just as they were passed, so that a wrong argument is still seen for what it is. */
export function withCursor<Filters>(filters: Filters, cursor?: { lastId: string }): Filters {
  return cursor ? { ...filters, ...cursor } : filters;
}

/** Fetches the first page at once, and later ones only as a loop reaches them. */
export function paginate<Item, List extends Page<Item>>(
  fetchPage: (cursor?: { lastId: string }) => Promise<List>,
): Promise<List> & AsyncIterable<Item> {
  const firstPage = fetchPage();
  return Object.assign(firstPage, {
    async *[Symbol.asyncIterator](): AsyncGenerator<Item> {
      let page: Page<Item> = await firstPage;
      yield* page.results;
      while (page.next) {
        page = await fetchPage({ lastId: page.next });
        yield* page.results;
      }
    },
  });
}

/** For a list that comes in one answer, so that every list is read the same way. */
export function wholeList<Item, List extends Page<Item> | Item[]>(
  answer: Promise<List>,
): Promise<List> & AsyncIterable<Item> {
  return Object.assign(answer, {
    async *[Symbol.asyncIterator](): AsyncGenerator<Item> {
      const list: Page<Item> | Item[] = await answer;
      yield* Array.isArray(list) ? list : list.results;
    },
  });
}
