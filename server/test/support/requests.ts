import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Person } from './people';
import type { TestServer } from './server';

/** For requests that the SDK would never send. */
export function send(server: TestServer, who: Person | undefined, path: string, init: RequestInit = {}) {
  const headers = new Headers(init.headers);
  if (who) headers.set('authorization', `Bearer ${who.token()}`);
  return fetch(`${server.origin}/api${path}`, { method: init.body === undefined ? 'GET' : 'POST', ...init, headers });
}

export async function answerOf(request: Promise<Response>) {
  const response = await request;
  return { ...JSON.parse(await response.text()), status: response.status };
}

export async function statusOf(url: string | undefined, init?: RequestInit) {
  const response = await fetch(url ?? '', init);
  await response.arrayBuffer();
  return response.status;
}

/** Matches a 400 that names one field. */
export function invalid(pointer: string, code = 'invalid-request') {
  return { status: 400, code, errors: [{ pointer }] };
}

/** Originals, previews and half-written files. */
export async function storedFiles({ services: { storage, settings } }: TestServer) {
  const folders = [storage.description, settings.tempDir].filter(existsSync);
  const entries = await Promise.all(folders.map((folder) => readdir(folder, { recursive: true, withFileTypes: true })));
  return entries
    .flat()
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}
