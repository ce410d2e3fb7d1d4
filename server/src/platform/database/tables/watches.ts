import type { Schema } from '../../api';
import type { Json } from '../json';

/** Why the last look at an address failed, or fell short. */
export interface LastProblem {
  problem_code: Schema<'ErrorCode'> | null;
  problem: string | null;
}

export interface WatchRow extends LastProblem {
  id: string;
  owner_id: string;
  url: string;
  url_key: string;
  /** Null until it has been read once. */
  kind: Schema<'WatchKind'> | null;
  frequency: Schema<'WatchFrequency'>;
  paused_at: number | null;
  next_check_at: number;
  checked_at: number | null;
  created_at: number;
}

/** A page's media that were searched, and are copies of nothing. */
export interface Cleared {
  /** Changes when the owner's Published assets do. */
  assetsStamp: string;
  since: number;
  /** `conditions` are the headers that ask for one only if it has changed. */
  media: { urlKey: string; sha256: string; conditions?: Record<string, string> }[];
}

/** An address that a watch leads to. A watched page has one: itself. */
export interface WatchedPageRow extends LastProblem {
  watch_id: string;
  page_key: string;
  url: string;
  /** For a medium that a feed or a sitemap names, the page that it belongs to. */
  place_url: string | null;
  title: string | null;
  /** When its list says that it last changed, as that was written. */
  stamp: string;
  /** Its place in the queue. Null unless it waits to be checked. */
  turn: number | null;
  checked_at: number | null;
  copies: number;
  /** Only for a watched page. A list says by itself what has changed. */
  cleared: Json<Cleared> | null;
}

declare module 'knex/types/tables' {
  interface Tables {
    watches: WatchRow;
    watched_pages: WatchedPageRow;
  }
}
