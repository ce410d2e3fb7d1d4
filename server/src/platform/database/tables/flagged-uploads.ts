import type { Likeness } from '../../matching/likeness';
import type { Json } from '../json';

/** How the upload, which is the copy here, is like the original. */
export interface FlaggedLikeness extends Likeness {
  score: number;
}

export interface FlaggedUploadRow {
  id: string;
  asset_id: string;
  media_id: string;
  original_asset_id: string;
  original_media_id: string;
  likeness: Json<FlaggedLikeness>;
  created_at: number;
  dismissed_at: number | null;
}

declare module 'knex/types/tables' {
  interface Tables {
    flagged_uploads: FlaggedUploadRow;
  }
}
