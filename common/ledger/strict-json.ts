import { CertificateFault } from './fault';

/** Reads JSON as any editor saves it, but refuses text that another reader could take for something else. */
export function parseStrictJson(file: Buffer): unknown {
  const { text, value } = parse(file);
  // Escapes go first, so that what is left of each string has no quotation mark in it.
  const outline = text.replace(/\\./g, '').replace(/"[^"]*"/g, '');
  if (outline.split(':').length - 1 !== countMembers(value)) {
    throw new CertificateFault('altered', 'It names a member twice, so readers could disagree on what it says.');
  }
  for (const [number] of outline.matchAll(/-?\d[\d.eE+-]*/g)) {
    if (String(Number(number)) !== number) throw new CertificateFault('altered', 'A number in it was rewritten.');
  }
  return value;
}

function parse(file: Buffer): { text: string; value: unknown } {
  // Windows PowerShell saves a command's output as UTF-16. The decoder drops a byte-order mark.
  const encoding = file[0] === 0xff && file[1] === 0xfe ? 'utf-16le' : 'utf-8';
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(file);
    return { text, value: JSON.parse(text) };
  } catch {
    throw new CertificateFault('unreadable', 'It is neither a PDF nor whole, valid JSON.');
  }
}

function countMembers(value: unknown): number {
  let count = 0;
  const waiting = [value];
  for (const item of waiting) {
    if (typeof item !== 'object' || item === null) continue;
    const members: unknown[] = Object.values(item);
    if (!Array.isArray(item)) count += members.length;
    for (const member of members) waiting.push(member);
  }
  return count;
}
