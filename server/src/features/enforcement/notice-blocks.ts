// A notice is one list of blocks, set once as a PDF and once as text, so that the two say the same. Pure.
import type { Block, TableBlock } from '../../platform/pdf/content';

export type NoticeBlock = Exclude<Block, TableBlock>;

type Maybe = string | false | null | undefined;

/** Nothing that a person typed, or that a site named a file, may steer a terminal or turn the text around. */
export function plain(text: string): string {
  return text
    .replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, ' ');
}

export function heading(text: string): NoticeBlock {
  return { kind: 'heading', text };
}

export function paragraph(text: string): NoticeBlock {
  return { kind: 'paragraph', text };
}

/** A fact without a value is left out. */
export function fact(label: string, value: Maybe, ...notes: Maybe[]): NoticeBlock[] {
  if (!value) return [];
  return [{ kind: 'fact', label, value: plain(value), notes: notes.flatMap((note) => (note ? plain(note) : [])) }];
}

/** Lines are left whole, for a mail program or a provider's form to wrap. */
export function asText(blocks: NoticeBlock[]): string {
  return `${blocks
    .map(textOf)
    .join('')
    .replace(/\n{3,}/g, '\n\n')
    .trim()}\n`;
}

function textOf(block: NoticeBlock): string {
  switch (block.kind) {
    case 'title':
    case 'heading':
      return `\n${block.text.toUpperCase()}\n\n`;
    case 'fact':
      // Indented, so that a second line of a value cannot pass for a fact of its own.
      return `${block.label}: ${[block.value.trim(), ...(block.notes ?? [])].join('\n').replaceAll('\n', '\n    ')}\n`;
    case 'qr':
      return `Verify: ${block.url}\n\n${block.text}\n`;
    case 'pictures':
      return 'Picture: in the PDF of this notice\n';
    case 'subheading':
      return `\n“${block.text}”\n`;
    default:
      return `\n${block.text}\n\n`;
  }
}
