import { isUtf8 } from 'node:buffer';
// Node 20's own TextDecoder reads Windows-1252 as Latin-1, which loses the euro sign.
import iconv from 'iconv-lite';
import { SpreadsheetError } from './table';

/** The text of a file in UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const text = iconv.decode(bytes, encodingOf(bytes));
  // eslint-disable-next-line no-control-regex -- no table holds these, and nearly every binary file does
  if (/[\0-\x08]/.test(text) || text.startsWith('%PDF-')) {
    throw new SpreadsheetError('unreadable', 'The file is not a spreadsheet, or is damaged. Save it as CSV or XLSX.');
  }
  // Joined files keep each part's mark, and DOS programs end a file with Ctrl+Z.
  // eslint-disable-next-line no-control-regex
  return text.replace(/\uFEFF|\x1A\s*$/g, '');
}

function encodingOf(bytes: Buffer): 'utf-8' | 'utf-16' | 'windows-1252' {
  const start = bytes.toString('hex', 0, 3);
  // In UTF-16, each digit, separator and line end has a zero byte. A single one is damage.
  const zeros = bytes.subarray(0, 1000).filter((byte) => byte === 0).length;
  if (/^(fffe|feff)/.test(start) || zeros > 1) return 'utf-16';
  return start === 'efbbbf' || isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
