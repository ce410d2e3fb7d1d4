import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Stands between a server and MySQL, and breaks as a network or the database would. */
export async function mysqlRelay(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let isFrozen = false;
  let cut: { after: RegExp; at: RegExp; isArmed?: Socket; carriesOut: boolean } | undefined;

  const relay = createServer((caller) => {
    const database = connect(Number(target.port), target.hostname);
    let losesAnswer = false;
    for (const [socket, other] of [
      [caller, database],
      [database, caller],
    ]) {
      sockets.add(socket);
      socket.setNoDelay().on('error', () => undefined);
      socket.on('close', () => sockets.delete(socket) && other.destroy());
    }
    database.on('data', (answer) => (losesAnswer ? caller.destroy() : isFrozen || caller.write(answer)));
    caller.on('data', (query) => {
      if (isFrozen) return;
      if (cut?.after.test(String(query))) cut.isArmed = caller;
      if (cut?.isArmed === caller && cut.at.test(String(query))) {
        losesAnswer = cut.carriesOut;
        cut = undefined;
        if (!losesAnswer) return void caller.destroy();
      }
      database.write(query);
    });
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const { port } = relay.address() as AddressInfo;
  const hangUp = () => sockets.forEach((socket) => socket.destroy());

  return {
    url: `mysql://${target.username}@127.0.0.1:${port}${target.pathname}`,
    refuse() {
      relay.close();
      hangUp();
    },
    /** Takes connections and queries, and says nothing. */
    freeze: () => void (isFrozen = true),
    /** Drops the next connection that sends `after` and then `at`, before or after MySQL has carried that out. */
    cutOff: (after: RegExp, at: RegExp, carriesOut: boolean) => void (cut = { after, at, carriesOut }),
    async mend() {
      if (isFrozen) hangUp();
      isFrozen = false;
      if (!relay.listening) await once(relay.listen(port, '127.0.0.1'), 'listening');
    },
  };
}
