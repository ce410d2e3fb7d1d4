import type { Schema } from '../../api';
import type { Json } from '../json';

export interface TakedownStep {
  /** Absent for a note alone. */
  status?: Schema<'TakedownStatus'>;
  date: string;
  note: string;
  userId: string;
  at: number;
}

/** Only `status` and `steps` ever change. */
export interface TakedownRow {
  id: string;
  owner_id: string;
  finding_id: string;
  url: string;
  /** The same for every address on one site. */
  host_key: string;
  assets: Json<Schema<'NamedAsset'>[]>;
  sender: Json<Schema<'TakedownSender'>>;
  recipient: Json<Schema<'TakedownRecipient'>>;
  text: string;
  pdf_id: string;
  pdf_bytes: number;
  pdf_sha256: string;
  status: Schema<'TakedownStatus'>;
  steps: Json<TakedownStep[]>;
  created_by: string;
  created_at: number;
}

declare module 'knex/types/tables' {
  interface Tables {
    takedowns: TakedownRow;
  }
}
