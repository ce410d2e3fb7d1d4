import { connect, type Socket } from 'node:net';
import { setImmediate as afterPendingReads, setTimeout as sleep } from 'node:timers/promises';
import { type ConnectionOptions, createConnection } from 'mysql2';
import { SECOND } from '../clock';

const LOOK_EVERY_MS = SECOND / 2;
const PATIENCE_MS = 3 * SECOND;
/** Finds a connection whose other end has vanished, as after a failover. The system's own delay is two hours. */
const KEEP_ALIVE_MS = 10 * SECOND;

interface Endpoint {
  config: Pick<ConnectionOptions, 'host' | 'port' | 'socketPath'>;
}

export interface MysqlWatchdog {
  /** The driver's `stream` option. */
  openSocket: (endpoint: Endpoint) => Socket;
  /** `isWaiting` says whether any connection is in use or being opened. Returns how to stop. */
  watch(isWaiting: () => boolean): () => void;
}

/**
 * A server that is frozen or cut off closes no connection, so a query would wait for ever. A time limit on queries cannot
 * tell that from a long report. Instead, when all connections are silent, this opens one more. If that stays silent
 * too, it fails every query, and each new one at once, until the server is heard again.
 */
export function mysqlWatchdog(settings: ConnectionOptions): MysqlWatchdog {
  const sockets = new Set<Socket>();
  let bytesOfClosed = 0;
  let isSilent = false;

  const bytesHeard = (): number => [...sockets].reduce((bytes, socket) => bytes + socket.bytesRead, bytesOfClosed);
  const silence = (): Error => Object.assign(new Error('MySQL does not answer.'), { code: 'ETIMEDOUT' });

  function open({ config: { host, port = 3306, socketPath } }: Endpoint): Socket {
    const socket = socketPath
      ? connect(socketPath)
      : connect({ host, port, noDelay: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS });
    sockets.add(socket);
    return socket.once('close', () => {
      sockets.delete(socket);
      bytesOfClosed += socket.bytesRead;
    });
  }

  /** It signs in properly, because MySQL blocks a host that keeps breaking off the handshake. */
  async function staysSilent(): Promise<boolean> {
    const before = bytesHeard();
    const probe = createConnection({ ...settings, stream: open }).on('error', () => undefined);
    const ended = new Promise<true>((resolve) => probe.end(() => resolve(true)));
    if (await Promise.race([ended, sleep(PATIENCE_MS, false, { ref: false })])) return false;
    // If it was this process that stalled, the answer is there and has not been read yet.
    await afterPendingReads();
    return bytesHeard() === before;
  }

  return {
    openSocket: (endpoint) => (isSilent ? open(endpoint).destroy(silence()) : open(endpoint)),
    watch(isWaiting) {
      let heard = -1;
      let isProbing = false;

      async function look(): Promise<void> {
        const heardBefore = heard;
        heard = isWaiting() ? bytesHeard() : -1;
        if (isProbing || !(isSilent || (heard >= 0 && heard === heardBefore))) return;
        isProbing = true;
        isSilent = await staysSilent();
        isProbing = false;
        if (isSilent) for (const socket of sockets) socket.destroy(silence());
      }

      const timer = setInterval(() => void look(), LOOK_EVERY_MS).unref();
      return () => {
        clearInterval(timer);
        for (const socket of sockets) socket.destroy();
      };
    },
  };
}
