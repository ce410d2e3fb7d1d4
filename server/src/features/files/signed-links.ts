import { z } from 'zod';
import type { Schema } from '../../platform/api';
import { iso, MINUTE } from '../../platform/clock';
import type { Context } from '../../platform/handler';
import { notFound, Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';
import { readSigned, sign } from '../../platform/signatures';
import { askerOf, askerSchema } from './asker';

const USE = 'download';
const LIFETIME_MS = 5 * MINUTE;

const fileSchema = z.object({ file_id: z.string(), filename: z.string(), byte_size: z.number(), sha256: z.string() });

const targetSchema = z.discriminatedUnion('via', [
  z.object({ via: z.literal('export'), file: z.string() }),
  z.object({ via: z.literal('owner'), media: z.string() }),
  z.object({ via: z.literal('license'), license: z.string(), media: z.string() }),
  z.object({ via: z.literal('contract'), license: z.string(), contract: z.string() }),
  z.object({ via: z.literal('evidence'), finding: z.string() }),
  z.object({ via: z.literal('takedown'), takedown: z.string() }),
  z.object({ via: z.literal('zip'), download: z.string() }),
  z.object({ via: z.literal('generated'), needs: z.string(), file: fileSchema }),
]);

/** A link holds no access of its own: only who asked for what, so that the question can be asked again on use. */
const linkSchema = z.object({ asker: askerSchema, expires: z.number(), target: targetSchema });

export type LinkTarget = z.infer<typeof targetSchema>;

export type LinkedFile = z.infer<typeof fileSchema>;

export function signLink(
  { keyring, clock, actor, origin }: Context,
  target: LinkTarget,
  file: LinkedFile,
): Schema<'SignedLink'> {
  const expires = clock.now() + LIFETIME_MS;
  const token = sign(keyring, USE, { asker: askerOf(actor), expires, target });
  return {
    url: `${origin}/api/files/content/${token}`,
    expiresAt: iso(expires),
    filename: file.filename,
    byteSize: file.byte_size,
    sha256: file.sha256,
  };
}

export function readLink({ keyring, clock }: Services, token: string): z.infer<typeof linkSchema> {
  const link = linkSchema.safeParse(readSigned(keyring, USE, token)).data;
  if (!link) throw notFound('link');
  if (link.expires <= clock.now()) throw new Problem('link-expired', 'This link has expired. Ask for a new one.');
  return link;
}
