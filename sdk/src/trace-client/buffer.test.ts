import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { LicetError, type TraceEvent, type TraceReceipt } from '../trace';
import { type BufferOptions, createBuffer } from './buffer';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const busy = new LicetError('Busy.', { code: 'unavailable', status: 503, retryAfterMs: 20_000 });

function bufferWith(options: BufferOptions = {}) {
  const seen = { batches: [] as string[][], dropped: [] as string[], errors: [] as unknown[] };
  const server = { answer: async (_events: TraceEvent[]): Promise<TraceReceipt['rejected']> => [] };
  const buffer = createBuffer(
    async (events) => {
      const rejected = await server.answer(events);
      seen.batches.push(events.map(({ id }) => id));
      return { accepted: events.length - rejected.length, duplicates: 0, rejected };
    },
    {
      onDrop: (dropped) => seen.dropped.push(...dropped.map(({ event, code }) => `${event.id} ${code}`)),
      onError: (error) => seen.errors.push(error),
      ...options,
    },
  );
  const track = (...ids: string[]) => ids.map((id) => buffer.track({ id, type: 'usage' }));
  return { buffer, track, seen, server };
}

it('sends events together after the interval, a full batch at once, and then lets the process end', async () => {
  const { buffer, track, seen } = bufferWith();
  track('a', 'b');
  await vi.advanceTimersByTimeAsync(4999);
  expect(seen.batches).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(seen.batches).toEqual([['a', 'b']]);

  for (let n = 0; n < 1200; n++) buffer.track({ type: 'usage' });
  await vi.advanceTimersByTimeAsync(0);
  expect(seen.batches.map(({ length }) => length)).toEqual([2, 500, 500, 200]);
  expect(new Set(seen.batches.flat()).size).toBe(1202);
  expect(vi.getTimerCount()).toBe(0);
});

it('keeps events through an outage, waits as told, and reports those that do not fit', async () => {
  const { track, seen, server } = bufferWith({ maxBuffered: 4 });
  server.answer = () => Promise.reject(busy);
  track('a', 'b');
  await vi.advanceTimersByTimeAsync(0);
  expect(track('c', 'd', 'e')).toEqual([true, true, false]);

  server.answer = async () => [];
  await vi.advanceTimersByTimeAsync(19_999);
  expect(seen).toEqual({ batches: [], dropped: ['e buffer-full'], errors: [busy] });
  await vi.advanceTimersByTimeAsync(1);
  expect(seen.batches.flat()).toEqual(['a', 'b', 'c', 'd']);
});

it('reports a rejected event, and finds the one that sinks a whole batch', async () => {
  const { buffer, track, seen, server } = bufferWith();
  server.answer = async (events) => {
    const errors = [{ in: 'body', pointer: '/events/0/id', message: 'Too long.' } as const];
    if (events.some(({ id }) => id === 'long')) throw new LicetError('Too long.', { code: 'invalid-request', errors });
    return events.filter(({ id }) => id === 'euro').map(({ id }) => ({ id, code: 'unknown-currency', message: '' }));
  };
  track('a', 'euro', 'b', 'long', 'c');
  await buffer.flush();
  expect(seen.batches.flat()).toEqual(['a', 'euro', 'b', 'c']);
  expect(seen.dropped).toEqual(['euro unknown-currency', 'long invalid-event']);
});

it('keeps the events when a flush fails, and sends each once however flushes overlap', async () => {
  const { buffer, track, seen, server } = bufferWith();
  server.answer = () => Promise.reject(busy);
  track('a');
  await expect(buffer.flush()).rejects.toBe(busy);
  server.answer = async () => [];
  await Promise.all([buffer.flush(), buffer.flush()]);
  expect(seen).toMatchObject({ batches: [['a']], dropped: [] });
});

it('flushes on close, and takes nothing after it', async () => {
  const { buffer, track, seen } = bufferWith();
  track('a');
  await Promise.all([buffer.close(), track('b'), buffer.close()]);
  expect(seen).toMatchObject({ batches: [['a']], dropped: ['b closed'] });
  expect(vi.getTimerCount()).toBe(0);
});

it.each([
  ['refuses', () => Promise.reject(busy)],
  ['hangs', () => new Promise<never>(() => undefined)],
])('hands back what is left if the server %s on close', async (_how, answer) => {
  const { buffer, track, seen, server } = bufferWith();
  server.answer = answer;
  track('a', 'b');
  await vi.advanceTimersByTimeAsync(5000);
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), 1000);
  await Promise.all([buffer.close({ signal: deadline.signal }), vi.advanceTimersByTimeAsync(1000)]);
  expect(seen.dropped).toEqual(['a closed', 'b closed']);
  expect(vi.getTimerCount()).toBe(0);
});

it('waits on close for a listener that saves what is left', async () => {
  const saved: string[] = [];
  const { buffer, track, server } = bufferWith({
    async onDrop(dropped) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      saved.push(...dropped.map(({ event }) => event.id));
    },
  });
  server.answer = () => Promise.reject(busy);
  track('a');
  const savedAtClose = buffer.close().then(() => [...saved]);
  await vi.advanceTimersByTimeAsync(100);
  expect(await savedAtClose).toEqual(['a']);
});

it('only warns of a listener that fails', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  const { track, server } = bufferWith({
    maxBuffered: 1,
    onDrop: () => Promise.reject(new Error('Disk full.')),
    onError() {
      throw new Error('No logger.');
    },
  });
  server.answer = () => Promise.reject(busy);
  track('a', 'b');
  await vi.advanceTimersByTimeAsync(0);
  expect(warn.mock.calls.join()).toMatch(/Disk full.*No logger/);
});
