import type { Permission } from '../../access/actor';
import type { Schema } from '../../platform/api';
import type { Context } from '../../platform/handler';
import { limitRate } from '../../platform/rate-limits';
import { storeOwnFile } from './receive-file';
import { signLink } from './signed-links';

export interface GeneratedFile {
  /** Short, since the link carries it. */
  filename: string;
  /** What whoever asked must still hold when the link is used. */
  needs: Permission;
  content: AsyncIterable<Buffer> | Iterable<Buffer>;
}

/** For an export. It is stored, so that its size and hash are known, and only its hold keeps it until the sweep. */
export async function linkToGenerated(context: Context, generated: GeneratedFile): Promise<Schema<'SignedLink'>> {
  await limitRate(context, [['preparedFile', context.actor.userId]]);
  const { id, byteSize, sha256 } = await storeOwnFile(context, generated.content);
  const file = { file_id: id, filename: generated.filename, byte_size: byteSize, sha256 };
  return signLink(context, { via: 'generated', needs: generated.needs, file }, file);
}
