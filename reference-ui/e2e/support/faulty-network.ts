import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

export interface FaultyNetwork {
  /** Leads to the server while the network is up. */
  origin: string;
  /** Cuts every connection, and each new one until `restore`. */
  drop(): void;
  restore(): void;
  close(): void;
}

/** A relay in front of the server, for breaking connections that are already open. */
export async function openFaultyNetwork(serverUrl: string): Promise<FaultyNetwork> {
  const { hostname, port } = new URL(serverUrl);
  const sockets = new Set<Socket>();
  let isDown = false;

  const relay = createServer((browser) => {
    if (isDown) return void browser.destroy();
    const server = connect(Number(port), hostname);
    for (const socket of [browser, server]) {
      sockets.add(socket);
      socket.on('error', () => [browser, server].forEach((end) => end.destroy()));
    }
    browser.pipe(server).pipe(browser);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const address = relay.address();
  if (typeof address !== 'object' || !address) throw new Error('The relay has no port.');

  function drop(): void {
    isDown = true;
    for (const socket of sockets) socket.destroy();
  }

  return {
    origin: `http://127.0.0.1:${address.port}`,
    drop,
    restore: () => void (isDown = false),
    close() {
      drop();
      relay.close();
    },
  };
}
