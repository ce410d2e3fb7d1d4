import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createLicet, type Licet } from '@licet/sdk';
import { z } from 'zod';
import { openDatabase } from '../../src/platform/database/connection';
import { type BuiltServer, withBuiltServer } from '../built-server';
import { cpuSeconds, residentMegabytes } from '../cpu-time';
import type { BenchMysql } from '../database';
import { admit, signIn } from '../members';

const EMAIL = 'studio@example.test';
const uploaded = z.object({ path: z.string(), byteSize: z.number(), sha256: z.string() });

export interface Uploader {
  licet: Licet;
  databaseUrl: string;
  /** For a client in another process. */
  clientEnv: Record<string, string>;
  origin: string;
  /** A token lasts 15 minutes, and some runs last longer. */
  newToken: () => Promise<string>;
  /** With Node's plain HTTP client, the lightest there is, because the client shares the server's cores. */
  sendForm: (filename: string, content: Iterable<Buffer>) => Promise<z.infer<typeof uploaded>>;
  serverCpuSeconds: () => number;
  serverMegabytes: () => number;
}

/** Runs `work` as a member of a new server that has no scanner. The server's figures come from Linux's /proc. */
export async function withUploader<Result>(
  mysql: BenchMysql,
  name: string,
  work: (uploader: Uploader) => Promise<Result>,
): Promise<Result> {
  const DATABASE_URL = await mysql.createDatabase(name);
  return withBuiltServer({ DATABASE_URL, CLAMD_ADDRESS: 'off' }, async (server) => {
    const { db } = await openDatabase(DATABASE_URL, '');
    await admit(server.origin, db, EMAIL).finally(() => db.destroy());
    const newToken = (): Promise<string> => signIn(server.origin, EMAIL);
    let token = await newToken();
    const refreshToken = async (): Promise<string> => (token = await newToken());
    return work({
      licet: createLicet({ baseUrl: server.origin, token: () => token, refreshToken, timeoutMs: 120_000 }),
      databaseUrl: DATABASE_URL,
      clientEnv: { LICET_URL: server.origin, LICET_TOKEN: token },
      origin: server.origin,
      newToken,
      sendForm: (filename, content) => sendForm(server, token, filename, content),
      serverCpuSeconds: () => cpuSeconds(server.pid),
      serverMegabytes: () => residentMegabytes(server.pid),
    });
  });
}

async function sendForm(
  { origin }: BuiltServer,
  token: string,
  filename: string,
  content: Iterable<Buffer>,
): Promise<z.infer<typeof uploaded>> {
  const boundary = 'licet-benchmark-boundary-7f3a9c51e2';
  function* form(): Generator<Buffer | string> {
    yield `--${boundary}\r\nContent-Disposition: form-data; name="file"; filename="${filename}"\r\n\r\n`;
    yield* content;
    yield `\r\n--${boundary}--\r\n`;
  }
  const headers = { authorization: `Bearer ${token}`, 'content-type': `multipart/form-data; boundary=${boundary}` };
  const call = request(`${origin}/api/files/upload`, { method: 'POST', headers });
  const answer = new Promise((resolve) => call.once('response', (response) => resolve(json(response))));
  await pipeline(form(), call);
  return uploaded.parse(await answer);
}
