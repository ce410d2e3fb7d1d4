import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { lock } from 'proper-lockfile';
import { CliError } from './exit-codes';

/** What `licet login` remembers. */
export interface Profile {
  url: string;
  accessToken: string;
  /** The `name=value` pair that buys the next access token. */
  refreshCookie: string;
}

export function profileFile(name: string): string {
  if (!/^[\w-]{1,64}$/.test(name)) {
    throw new CliError('A profile name has only letters, digits, "-" and "_".', 'usage');
  }
  const configHome = process.env.XDG_CONFIG_HOME || path.join(homedir(), '.config');
  const folder = process.env.LICET_CONFIG_DIR || path.join(configHome, 'licet');
  return path.resolve(folder, `${name}.json`);
}

export async function readProfile(file: string): Promise<Profile | undefined> {
  try {
    const saved: unknown = JSON.parse(await readFile(file, 'utf8'));
    if (isProfile(saved)) return saved;
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return undefined;
  }
  throw new CliError(`Cannot read the profile ${file}. Delete it and run "licet login".`, 'unauthenticated');
}

function isProfile(saved: unknown): saved is Profile {
  if (typeof saved !== 'object' || saved === null) return false;
  return ['url', 'accessToken', 'refreshCookie'].every((field) => typeof Reflect.get(saved, field) === 'string');
}

/** Replaces the file in one step, so that it is never half written or readable by others. */
export async function writeProfile(file: string, profile: Profile): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${process.pid}`;
  await writeFile(draft, JSON.stringify(profile, null, 2), { mode: 0o600 });
  await rename(draft, file);
}

export async function deleteProfile(file: string): Promise<void> {
  await rm(file, { force: true });
}

/** A refresh cookie works once, so commands that run side by side take turns with it. */
export async function withProfileLock<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  const release = await lock(file, { realpath: false, retries: { retries: 400, minTimeout: 100, maxTimeout: 100 } });
  try {
    return await work();
  } finally {
    await release();
  }
}
