import type { Logger } from 'pino';
import type { Chain } from '../adapters/chain/chain';
import type { Ffmpeg } from '../adapters/ffmpeg';
import type { Limiter } from '../adapters/limiter';
import type { Mailer } from '../adapters/mail';
import type { Outbound } from '../adapters/outbound/outbound';
import type { SharedRedis } from '../adapters/redis/redis';
import type { SignInProvider } from '../adapters/sign-in/provider';
import type { Scanner } from '../adapters/scanner/scanner';
import type { Storage } from '../adapters/storage/storage';
import type { Clock } from './clock';
import type { Queryable } from './database/connection';
import type { FeedWatcher } from './events/feed-watcher';
import type { Keyring } from './keyring';
import type { Matcher } from './matching/engine';

/** The settings that use cases read. */
export interface Settings {
  demo: boolean;
  /** For links in mail, which must never be built on a request's Host header. */
  publicUrl: string;
  maxUploadBytes: number;
  maxAccountBytes: number;
  /** For scratch files. It is on the data disk, as the system's own is often small. */
  tempDir: string;
}

/** What every handler and job is given. */
export interface Services {
  db: Queryable;
  storage: Storage;
  /** Without one, files are labelled "not scanned". */
  scanner: Scanner | undefined;
  /** Without it, audio and video get no previews. */
  ffmpeg: Ffmpeg | undefined;
  /** Without it, nothing is fingerprinted or matched. */
  matcher: Matcher | undefined;
  chain: Chain;
  mail: Mailer;
  outbound: Outbound;
  limiter: Limiter;
  /** Without it, processes learn of each other's work by polling the database. */
  redis: SharedRedis | undefined;
  signInProviders: SignInProvider[];
  feed: FeedWatcher;
  keyring: Keyring;
  clock: Clock;
  log: Logger;
  settings: Settings;
}
