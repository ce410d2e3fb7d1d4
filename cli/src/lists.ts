/** The most results that the server puts on a page. */
export const PAGE_SIZE = 100;

/** Reads a list to its end or to the limit, and fetches no page beyond that. */
export async function take<Item>(list: AsyncIterable<Item>, limit = Infinity): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of list) if (items.push(item) >= limit) break;
  return items;
}
