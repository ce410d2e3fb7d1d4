import { once } from 'node:events';
import { connect, type NetConnectOpts, type Socket } from 'node:net';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import NodeClam from 'clamscan';
import { type Scanner, ScannerAway, type ScanVerdict } from './scanner';

/** ClamAV cannot scan more than this, whatever its settings. */
const MAX_BYTES = 2 ** 31 - 3;
const ANSWER_MS = 5000;
const WATCH_MS = 2000;
const SCAN_MS = 15 * 60_000;
/** The last is a full disk on clamd's side. */
const BROKEN_OFF = /EPIPE|ECONN|ENOENT|did not answer|no verdict|writing to temporary file/;

/** Where Debian, Fedora, Alpine and Homebrew put it. None is in a folder that every user may write to. */
const USUAL_SOCKETS = [
  '/run/clamav/clamd.ctl',
  '/run/clamd.scan/clamd.sock',
  '/run/clamav/clamd.sock',
  '/opt/homebrew/var/run/clamav/clamd.sock',
];

export async function findClamd(sockets: readonly string[] = USUAL_SOCKETS): Promise<string | undefined> {
  for (const socket of sockets) if (await clamdScanner(socket).isUp()) return socket;
  return undefined;
}

/** `address` is the path of a socket, or `host:port`. */
export function clamdScanner(address: string): Scanner {
  const [, host = '', port] = /^\[?([^/]+?)\]?:(\d+)$/.exec(address) ?? [];
  const endpoint: NetConnectOpts = port ? { host, port: Number(port) } : { path: address };

  async function withClient<T>(timeoutMs: number, use: (clam: NodeClam, socket: Socket) => Promise<T>): Promise<T> {
    const clam = await new NodeClam().init({
      clamscan: { active: false },
      clamdscan: {
        ...(port ? { host, port: Number(port) } : { socket: address }),
        localFallback: false,
        bypassTest: true,
      },
    });
    const socket = connect({ ...endpoint, timeout: ANSWER_MS });
    socket.on('timeout', () => socket.destroy(new Error('clamd did not answer in time.')));
    try {
      await once(socket, 'connect');
      socket.setTimeout(timeoutMs);
      // clamscan writes without waiting, and would buffer a whole file. On a socket of ours, it can be paced.
      return await use(Object.assign(clam, { _initSocket: () => Promise.resolve(socket) }), socket);
    } finally {
      socket.destroy();
    }
  }

  const isUp = (): Promise<boolean> =>
    withClient(ANSWER_MS, (clam) => clam.ping()).then(
      () => true,
      () => false,
    );

  /** A long scan is silent too, but clamd answers a ping beside it. */
  function hangUpIfFrozen(socket: Socket): void {
    const hangUp = (): Socket => socket.destroy(new ScannerAway(`clamd at ${address} does not answer.`));
    const watch = setInterval(() => void isUp().then((answers) => answers || hangUp()), WATCH_MS);
    socket.once('close', () => clearInterval(watch));
  }

  /** clamd judges a chunk by the length that announces it, so no content need be sent. */
  function refusesSize(byteSize: number): Promise<boolean> {
    const length = Buffer.alloc(4);
    length.writeUInt32BE(byteSize);
    return withClient(ANSWER_MS, async (_clam, socket) => {
      socket.end(Buffer.concat([Buffer.from('zINSTREAM\0'), length]));
      return (await text(socket)).includes('size limit exceeded');
    });
  }

  async function scan(content: Readable, byteSize: number): Promise<ScanVerdict> {
    try {
      if (byteSize > MAX_BYTES) return { outcome: 'too-large' };
      const { isInfected, viruses } = await withClient(SCAN_MS, (clam, socket) => {
        hangUpIfFrozen(socket);
        return clam.scanStream(Readable.from(paced(content, socket), { objectMode: false }));
      });
      return verdictOf(isInfected, viruses);
    } catch (error) {
      if (content.errored === error) throw error;
      if (error instanceof ScannerAway) throw error;
      if (!(await isUp())) throw new ScannerAway(`clamd at ${address} does not answer.`, { cause: error });
      // Past StreamMaxLength clamd hangs up, and its last words may be lost. One that was restarted looks the same.
      if (await refusesSize(byteSize).catch(() => false)) return { outcome: 'too-large' };
      if (!BROKEN_OFF.test(String(error))) throw error;
      throw new ScannerAway(`clamd at ${address} broke off a scan.`, { cause: error });
    } finally {
      content.destroy();
    }
  }

  return { description: `clamd at ${address}`, maxBytes: MAX_BYTES, isUp, scan };
}

async function* paced(content: AsyncIterable<Buffer>, socket: Socket): AsyncGenerator<Buffer> {
  for await (const chunk of content) {
    yield chunk;
    await setImmediate();
    if (socket.destroyed) throw new Error('clamd hung up (EPIPE).');
    if (socket.writableNeedDrain) await once(socket, 'drain');
  }
}

/** Only a plain "OK" is clean. A heuristic alert means that clamd could not look at all of the file. */
function verdictOf(isInfected: boolean | null, signatures: string[]): ScanVerdict {
  if (isInfected === false) return { outcome: 'clean' };
  const signature = signatures.find((name) => !name.startsWith('Heuristics.')) ?? signatures[0];
  if (!signature) throw new Error('clamd gave no verdict.');
  if (signature.startsWith('Heuristics.Encrypted')) return { outcome: 'encrypted' };
  if (/^Heuristics\.Limits\.Exceeded(\.Max(File|Scan)Size)?$/.test(signature)) return { outcome: 'too-large' };
  return { outcome: signature.startsWith('Heuristics.') ? 'unscannable' : 'infected', signature };
}
