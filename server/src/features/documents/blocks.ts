// The lines that a Schedule A and a certificate both have. Pure.
import type { Schema } from '../../platform/api';
import type { Block } from '../../platform/pdf/content';
import type { Fact } from './wording';

export function fact([label, value]: Fact): Block {
  return { kind: 'fact', label, value };
}

export function party(label: string, { id, displayName }: Schema<'Account'>): Block {
  return { kind: 'fact', label, value: displayName, notes: [`Account ${id}`] };
}

export function hashedFile({ filename, sha256 }: { filename: string; sha256: string }): Block {
  return { kind: 'fact', label: 'File', value: filename, notes: [`SHA-256 ${sha256}`] };
}
