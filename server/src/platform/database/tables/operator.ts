export interface DailyCountRow {
  /** YYYY-MM-DD, in UTC. */
  date: string;
  event: 'Session Start' | 'User Logged In' | 'User Logged Out' | 'Page Viewed';
  /** A route pattern for Page Viewed, and empty for the others. */
  page: string;
  total: number;
}

declare module 'knex/types/tables' {
  interface Tables {
    daily_counts: DailyCountRow;
  }
}
