import type { Schema } from '../../api';

/** A resumable upload. The file that it becomes has the same id. */
export interface UploadRow {
  id: string;
  account_id: string;
  uploaded_by: string;
  filename: string;
  byte_size: number;
  received_bytes: number;
  part_count: number;
  status: Schema<'ResumableUpload'>['status'];
  /** Why the parts could not be joined, until the caller has been told. */
  join_failure: 'storage-full' | 'internal' | null;
  expires_at: number;
}

/** Written before its bytes are, so that a crash leaves no object that the sweep cannot find. */
interface UploadPartRow {
  id: string;
  upload_id: string;
  /** Null until the bytes are stored and belong to the file. */
  position: number | null;
}

/** The room that a multipart upload takes while it arrives. It too is written first, under the file's id. */
interface UploadHoldRow {
  id: string;
  account_id: string;
  byte_size: number;
  expires_at: number;
}

declare module 'knex/types/tables' {
  interface Tables {
    uploads: UploadRow;
    upload_parts: UploadPartRow;
    upload_holds: UploadHoldRow;
  }
}
