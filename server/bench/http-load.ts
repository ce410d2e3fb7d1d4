import { once } from 'node:events';
import { connect } from 'node:net';
import { present } from '../src/platform/collections';

/** A GET, and text that the body of its answer must hold. */
export interface Question {
  path: string;
  token?: string;
  answer: string;
}

/**
 * Asks every question over kept-alive connections, each with one request at a time, and resolves to the seconds taken.
 * It writes to bare sockets: an HTTP client would take more of the shared cores than a bare server does, and so
 * make any two servers look alike.
 */
export async function askAll(origin: string, questions: Question[], connections: number): Promise<number> {
  const { host, hostname, port } = new URL(origin);
  const unasked = questions.values();

  async function converse(): Promise<void> {
    const socket = connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding('latin1');
    let asked: Question | undefined;
    let received = '';
    const askNext = (): void => {
      received = '';
      asked = unasked.next().value;
      if (!asked) return void socket.end();
      const authorization = asked.token ? `Authorization: Bearer ${asked.token}\r\n` : '';
      socket.write(`GET ${asked.path} HTTP/1.1\r\nHost: ${host}\r\n${authorization}\r\n`);
    };
    socket.on('connect', askNext).on('data', (chunk: string) => {
      received += chunk;
      const headEnd = received.indexOf('\r\n\r\n');
      const body = received.slice(headEnd + 4);
      if (headEnd < 0 || body.length < Number(/content-length: (\d+)/i.exec(received)?.[1])) return;
      const { path, answer } = present(asked, 'question');
      if (received.startsWith('HTTP/1.1 200') && body.includes(answer)) askNext();
      else socket.destroy(new Error(`${path} was answered with ${body}, not with ${answer}.`));
    });
    await once(socket, 'close');
    if (asked) throw new Error(`${origin} closed a connection without answering.`);
  }

  const start = performance.now();
  await Promise.all(Array.from({ length: connections }, converse));
  return (performance.now() - start) / 1000;
}
