export interface LikeRow {
  id: string;
  user_id: string;
  asset_id: string;
  created_at: number;
}

interface FollowRow {
  user_id: string;
  /** The owner's account, or the property. */
  subject_id: string;
  created_at: number;
}

/** The first time that an account liked, or licensed, an asset. It outlives an unlike, so that liking again is not news. */
export interface EndorsementRow {
  asset_id: string;
  account_id: string;
  kind: 'like' | 'license';
  created_at: number;
  withdrawn_at: number | null;
}

export interface AssetScoreRow {
  /** The asset's. */
  id: string;
  popular: number;
  /** The time at which its endorsements will have decayed to the weight of one like. */
  trending: number;
}

declare module 'knex/types/tables' {
  interface Tables {
    likes: LikeRow;
    owner_follows: FollowRow;
    property_follows: FollowRow;
    endorsements: EndorsementRow;
    asset_scores: AssetScoreRow;
  }
}
