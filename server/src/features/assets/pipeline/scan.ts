import type { Readable } from 'node:stream';
import type { Scanner, ScanVerdict } from '../../../adapters/scanner/scanner';
import { FileRejection } from './rejection';

export const ENCRYPTED = 'is encrypted, so what it holds cannot be checked. Upload it without a password.';
const BEYOND_ANY_LIMIT =
  'is too large for the malware scanner, which cannot check 2 GiB or more. Upload smaller files.';

/** Throws unless the scanner saw all of the content and found nothing. `part` names a file inside an archive. */
export async function assertClean(scanner: Scanner, content: Readable, byteSize: number, part?: string): Promise<void> {
  const verdict = await scanner.scan(content, byteSize);
  if (verdict.outcome === 'clean') return;
  const fault = byteSize > scanner.maxBytes ? BEYOND_ANY_LIMIT : explain(verdict);
  const malware = verdict.outcome === 'infected' ? verdict.signature : undefined;
  throw new FileRejection('malware-scanning', part ? `holds ${part}, which ${fault}` : fault, malware);
}

function explain(verdict: Exclude<ScanVerdict, { outcome: 'clean' }>): string {
  switch (verdict.outcome) {
    case 'infected':
      return `contains malware (${verdict.signature}).`;
    case 'encrypted':
      return ENCRYPTED;
    case 'too-large':
      return 'is too large for the malware scanner to check. Upload smaller files, or ask the operator to raise its limit.';
    case 'unscannable':
      return `could not be fully scanned for malware (${verdict.signature}).`;
  }
}
