import { LicetError } from '@licet/sdk';

/** The SDK words these for a programmer. */
const inPlainWords: Partial<Record<LicetError['code'], string>> = {
  unreachable: 'Could not reach the Licet server. Check your connection, then try again.',
  timeout: 'The Licet server took too long to answer. Try again in a moment.',
  'unexpected-answer': 'The Licet server is not answering properly just now. Try again in a moment.',
};

export function errorMessage(error: unknown): string {
  const plain = error instanceof LicetError && inPlainWords[error.code];
  if (plain) return plain;
  return error instanceof Error && error.message ? error.message : 'No other info available';
}
