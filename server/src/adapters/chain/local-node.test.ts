import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished, vi } from 'vitest';
import { findAnvil } from './anvil-binary';
import { startLocalNode, type LocalNode } from './local-node';

const PATIENTLY = { timeout: 20_000 };

async function start(binary = findAnvil()) {
  const node = await startLocalNode(binary);
  onTestFinished(() => node.stop());
  return node;
}

function running(node: LocalNode) {
  const state = node.state();
  if (!state.running || !state.pid) throw new Error('The node is not running.');
  return { url: state.url, pid: state.pid };
}

function ask(url: string) {
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', origin: 'https://page.test' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'eth_chainId', params: [] }),
  });
}

it('listens on loopback, closed to web pages', async () => {
  const { url } = running(await start());
  const response = await ask(url);

  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await response.json()).toMatchObject({ result: '0x7a69' });
  expect(response.headers.get('access-control-allow-origin')).toBeNull();
});

it('comes back after it dies', async () => {
  const node = await start();
  const { pid } = running(node);

  process.kill(pid, 'SIGKILL');

  await vi.waitFor(() => expect(running(node).pid).not.toBe(pid), PATIENTLY);
  expect((await ask(running(node).url)).ok).toBe(true);
});

it('is gone once stopped', async () => {
  const node = await start();
  const { pid } = running(node);

  await node.stop();

  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});

it('does not outlive a server that is killed outright', { timeout: 60_000 }, async () => {
  const script = `
    import { findAnvil } from '${new URL('anvil-binary.ts', import.meta.url).href}';
    import { startLocalNode } from '${new URL('local-node.ts', import.meta.url).href}';
    console.log((await startLocalNode(findAnvil())).state().url);`;
  const server = spawn(process.execPath, ['--import', 'tsx', '--input-type', 'module', '--eval', script]);
  onTestFinished(() => void server.kill('SIGKILL'));
  const [url] = await once(createInterface(server.stdout), 'line');
  expect((await ask(url)).ok).toBe(true);

  server.kill('SIGKILL');

  await vi.waitFor(() => expect(ask(url)).rejects.toThrow('fetch failed'), PATIENTLY);
});

it('says why it could not start', async () => {
  const node = await start(fileURLToPath(new URL('no-such-anvil', import.meta.url)));

  expect(node.state()).toEqual({ running: false, reason: expect.stringContaining('ENOENT') });
});
