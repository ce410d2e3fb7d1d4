import type { Licet } from '@licet/sdk';

/** For each reader, the answer to each path. */
export type Answers = Record<string, Record<string, unknown>>;

/** The answer to a GET, without the port and the signatures, which are each start's and each login's own. */
export async function ask(reader: Licet, path: string): Promise<unknown> {
  const text = JSON.stringify(await reader.request(path, { method: 'GET' }));
  return JSON.parse(
    text.replace(/http:\/\/127\.0\.0\.1:\d+/g, '').replace(/(signature=|\/files\/content\/)[\w.-]+/g, '$1'),
  );
}

/** Where today's answer lacks something that was recorded. It may have more fields, and more items in a list. */
export function losses(recorded: unknown, today: unknown, at = ''): string[] {
  const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
  if (Array.isArray(recorded) && Array.isArray(today)) {
    let next = 0;
    return recorded.flatMap((item, index) => {
      const found = today.findIndex((other, position) => position >= next && losses(item, other).length === 0);
      if (found >= 0) next = found + 1;
      return found >= 0 ? [] : losses(item, today[next++], `${at}/${index}`);
    });
  }
  if (isObject(recorded) && isObject(today) && Array.isArray(recorded) === Array.isArray(today)) {
    return Object.entries(recorded).flatMap(([name, value]) => losses(value, today[name], `${at}/${name}`));
  }
  return recorded === today ? [] : [`${at} was ${JSON.stringify(recorded)}, and is ${JSON.stringify(today)}`];
}
