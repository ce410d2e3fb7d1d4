import type * as crypto from 'node:crypto';
import type * as fs from 'node:fs/promises';
import type * as os from 'node:os';
import type * as path from 'node:path';
import type * as url from 'node:url';

interface NodeModules {
  crypto: typeof crypto;
  fs: typeof fs;
  os: typeof os;
  path: typeof path;
  url: typeof url;
}

export function hasFileSystem(): boolean {
  return typeof process === 'object' && typeof process.getBuiltinModule === 'function';
}

/** Asked for at run time, because a bundler for browsers would try to follow an import. */
export function nodeModules(): NodeModules {
  if (!hasFileSystem()) {
    throw new TypeError('A path needs Node 20.19 or later. In a browser, upload a Blob, and use files.downloadBlob.');
  }
  const runtime = globalThis.process;
  return {
    crypto: runtime.getBuiltinModule('node:crypto'),
    fs: runtime.getBuiltinModule('node:fs/promises'),
    os: runtime.getBuiltinModule('node:os'),
    path: runtime.getBuiltinModule('node:path'),
    url: runtime.getBuiltinModule('node:url'),
  };
}

export function toPath(location: string | URL): string {
  return typeof location === 'string' ? location : nodeModules().url.fileURLToPath(location);
}
