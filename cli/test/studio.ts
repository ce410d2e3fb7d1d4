import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, request as forward, type ServerResponse } from 'node:http';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { samplePng } from '../../sdk/examples/sample-files';
import { signUp } from '../../server/test/support/people';
import type { TestServer } from '../../server/test/support/server';
import type { UploadResult } from '../src/upload/results';
import { terminalOf } from './support';

let width = 20;
/** No two are alike. */
export const png = () => samplePng(width++, 20);

/** A new user at a terminal, in a folder with these files. */
export async function studioAt(server: TestServer, files: Record<string, Uint8Array | string> = {}) {
  const licet = await signUp(server);
  const terminal = await terminalOf(server, licet, files);
  async function write(name: string, content: Uint8Array | string) {
    await mkdir(path.dirname(path.join(terminal.cwd, name)), { recursive: true });
    await writeFile(path.join(terminal.cwd, name), content);
  }
  async function upload(...args: string[]) {
    const { code, data } = await terminal.json(['assets', 'upload', ...args]);
    const results: UploadResult[] = data.results ?? [];
    return {
      code,
      data,
      results,
      outcomes: results.map(({ outcome }) => outcome),
      ids: results.map(({ assetId }) => assetId!),
    };
  }
  async function uploadRows(rows: string[], ...options: string[]) {
    await write('manifest.csv', rows.join('\n'));
    return upload('--manifest', 'manifest.csv', ...options);
  }
  const count = async () => (await licet.assets.searchOwned()).hits;
  return { ...terminal, licet, write, upload, uploadRows, count };
}

/** Answers true if it has dealt with the request itself. */
type Intercept = (call: string, request: IncomingMessage, response: ServerResponse) => unknown;

/** A way to the server that notes each call, as "POST /assets/set", and lets the test step in. */
export async function lineTo(server: TestServer, intercept: Intercept = () => false) {
  const calls: string[] = [];
  const proxy = createServer(async (request, response) => {
    const { method, headers, url = '' } = request;
    calls.push(`${method} ${url.replace('/api', '')}`);
    if ((await intercept(calls.at(-1)!, request, response)) === true) return;
    const onward = forward(`${server.origin}${url}`, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
    request.on('error', () => onward.destroy());
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void proxy.close().closeAllConnections());
  await once(proxy, 'listening');
  const address = proxy.address();
  return { url: `http://127.0.0.1:${typeof address === 'object' && address?.port}`, calls };
}
