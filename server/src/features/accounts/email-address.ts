import { z } from 'zod';
import { invalidField } from '../../platform/problems';

const addressSchema = z.email({ pattern: z.regexes.html5Email }).max(254);

/** One spelling for each address, so that `Ann@Example.com ` and `ann@example.com` are one account. */
export function readEmailAddress(typed: string, pointer = '/email'): string {
  const address = typed.trim().toLowerCase();
  if (!addressSchema.safeParse(address).success) throw invalidField(pointer, 'Invalid email address');
  return address;
}
