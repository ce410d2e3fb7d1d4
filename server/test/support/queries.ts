import { listOperations } from '../../src/http/operations';
import { send } from '../access/send';
import { requestSchema } from '../fuzz/contract';
import type { Person } from './people';
import type { TestServer } from './server';

const pagedOperations = listOperations().filter(
  (operation) => operation.method === 'get' && requestSchema(operation).properties?.query?.properties?.count,
);

/**
 * How often each statement ran during `work`, whatever its values and the length of its lists.
 * On MySQL, prepared reads go past knex and are not seen.
 */
async function countStatements(server: TestServer, work: () => Promise<unknown>) {
  const { db } = server.services;
  const counts = new Map<string, number>();
  const note = ({ sql }: { sql: string }) => {
    const shape = sql.replace(/\?(, \?)+/g, '?');
    counts.set(shape, (counts.get(shape) ?? 0) + 1);
  };
  db.on('query', note);
  await work().finally(() => db.off('query', note));
  return counts;
}

/**
 * Asks every list for one row and for fifty, as each caller. Answers the statements that ran more often for the longer page,
 * and the most rows that each list gave. `ids` fills a path's id, by its first segment. Stop the worker first.
 */
export async function comparePageSizes(
  server: TestServer,
  ids: Record<string, string>,
  values: Record<string, string>,
  callers: [party: string, Person][],
) {
  const repeated: string[] = [];
  const rows: Record<string, number> = {};
  for (const operation of pagedOperations) {
    // The events' list takes a project or a license, which the contract cannot require.
    const required =
      operation.id === 'listTraceEvents' ? ['projectId'] : (requestSchema(operation).properties?.query.required ?? []);
    const query = Object.fromEntries(required.map((name) => [name, values[name]]));
    for (const [party, caller] of callers) {
      const path = { party, id: ids[operation.path.split('/')[1]] };
      const ask = (count: string) =>
        countStatements(server, async () => {
          const { status, text } = await send(
            server.origin,
            operation,
            { path, query: { ...query, count } },
            caller.token(),
          );
          if (status === 200) rows[operation.id] = Math.max(rows[operation.id] ?? 0, JSON.parse(text).results.length);
        });
      const [short, long] = [await ask('1'), await ask('50')];
      // Once more is for a kind of row that the short page lacked.
      for (const [sql, times] of long)
        if (times > (short.get(sql) ?? 0) + 1) repeated.push(`${operation.id}, ${times} times: ${sql}`);
    }
    if (!(operation.id in rows)) repeated.push(`${operation.id} was read by no caller`);
  }
  return { repeated, rows };
}
