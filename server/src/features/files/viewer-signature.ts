// A picture's link cannot carry a token, so it names its viewer, whose access is decided again at each use.
import { z } from 'zod';
import type { AccountActor } from '../../access/actor';
import { HOUR } from '../../platform/clock';
import type { Context } from '../../platform/handler';
import type { Services } from '../../platform/services';
import { readSigned, sign } from '../../platform/signatures';
import { askerOf, askerSchema, loadAsker } from './asker';

type Use = 'preview' | 'finding-preview';

const signatureSchema = z.tuple([z.string(), z.number(), askerSchema]);

export function signForViewer(
  { keyring, clock, actor }: Pick<Context, 'keyring' | 'clock' | 'actor'>,
  use: Use,
  id: string,
): string {
  // Rounded to the hour, so that the link stays the same long enough for a browser to cache it.
  const expires = (Math.floor(clock.now() / HOUR) + 2) * HOUR;
  return sign(keyring, use, [id, expires, askerOf(actor)]);
}

/** Undefined unless the signature is for this id, and both it and its viewer's standing still hold. */
export async function viewerOf(
  services: Services,
  use: Use,
  id: string,
  signature = '',
): Promise<AccountActor | undefined> {
  const [signedId, expires = 0, asker] =
    signatureSchema.safeParse(readSigned(services.keyring, use, signature)).data ?? [];
  return asker && signedId === id && expires > services.clock.now() ? loadAsker(services, asker) : undefined;
}
