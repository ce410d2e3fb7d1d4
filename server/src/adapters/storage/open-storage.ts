import { join } from 'node:path';
import { present } from '../../platform/collections';
import { diskStorage } from './disk';
import type { Storage } from './storage';

/** The part of the configuration that says where files are. */
export interface StorageSettings {
  LICET_DATA_DIR: string;
  LICET_MAX_UPLOAD_BYTES: number;
  S3_BUCKET?: string;
  S3_ENDPOINT?: string;
  S3_REGION: string;
  S3_ACCESS_KEY_ID?: string;
  S3_SECRET_ACCESS_KEY?: string;
  S3_PATH_STYLE: boolean;
  S3_PREFIX?: string;
}

/** It asks nothing of the store: `check` does. The data folder must have been prepared. */
export async function openStorage(config: StorageSettings): Promise<Storage> {
  if (!config.S3_BUCKET) return diskStorage(join(config.LICET_DATA_DIR, 'files'), join(config.LICET_DATA_DIR, 'tmp'));
  const { s3Storage } = await import('./s3');
  return s3Storage({
    bucket: config.S3_BUCKET,
    prefix: config.S3_PREFIX,
    endpoint: config.S3_ENDPOINT,
    region: config.S3_REGION,
    accessKeyId: present(config.S3_ACCESS_KEY_ID, 'S3_ACCESS_KEY_ID'),
    secretAccessKey: present(config.S3_SECRET_ACCESS_KEY, 'S3_SECRET_ACCESS_KEY'),
    pathStyle: config.S3_PATH_STYLE,
    largestBytes: config.LICET_MAX_UPLOAD_BYTES,
  });
}
