import { once } from 'node:events';
import type { Request, Response } from 'express';
import type { Stream, StreamConnection, StreamMessage } from '../platform/handler';

const HEADERS = {
  'Content-Type': 'text/event-stream',
  'Cache-Control': 'no-store, no-transform',
  // nginx would otherwise hold messages back until its buffer is full.
  'X-Accel-Buffering': 'no',
};

export function isStream(answer: unknown): answer is Stream<unknown> {
  return typeof answer === 'object' && answer !== null && 'messages' in answer && typeof answer.messages === 'function';
}

export async function sendStream(
  req: Request,
  res: Response,
  stream: Stream<unknown>,
  currentActor: StreamConnection['currentActor'],
): Promise<void> {
  if (res.closed) return;
  const gone = new AbortController();
  res.once('close', () => gone.abort());

  for await (const message of stream.messages({ signal: gone.signal, currentActor })) {
    if (!res.headersSent) res.status(200).set(HEADERS);
    if (req.method === 'HEAD' || gone.signal.aborted) break;
    // A slow reader holds the stream back instead of filling our memory.
    if (!res.write(encode(message))) await once(res, 'drain', { signal: gone.signal });
  }
  res.end();
}

function encode({ id, data }: StreamMessage<unknown>): string {
  if (id === undefined) return ': heartbeat\n\n';
  return data === undefined ? `id: ${id}\n\n` : `id: ${id}\ndata: ${JSON.stringify(data)}\n\n`;
}
