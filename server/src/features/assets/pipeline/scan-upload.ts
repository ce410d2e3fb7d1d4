import { ScannerAway } from '../../../adapters/scanner/scanner';
import type { FileRow } from '../../../platform/database/tables/assets';
import { invalidField, Problem } from '../../../platform/problems';
import type { Services } from '../../../platform/services';
import { contentKey } from '../../files/receive-file';
import { FileRejection } from './rejection';
import { assertClean } from './scan';

/** For a request that opens or passes on an upload before the pipeline has seen it. */
export async function scanUpload({ scanner, storage }: Services, file: FileRow, pointer: string): Promise<void> {
  if (!scanner) return;
  try {
    await assertClean(scanner, await storage.read(contentKey(file.id)), file.byte_size);
  } catch (error) {
    if (error instanceof FileRejection) throw invalidField(pointer, `${file.filename} ${error.message}`);
    if (error instanceof ScannerAway) throw new Problem('unavailable', 'The malware scanner is away. Try again later.');
    throw error;
  }
}
