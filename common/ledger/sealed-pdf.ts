// A certificate's PDF ends with a seal: a comment that holds the signature of every other byte of the file.
import { createHash } from 'node:crypto';
import { CertificateFault } from './fault';

const SEALED_END = /%licet-seal (\S+)\n(startxref\n\d+\n%%EOF\n)$/;
const ATTACHMENT = /\/Type \/EmbeddedFile\n[^]{0,500}?\/Length (\d+)\n>>\nstream\n/;
/** How far from either end of the file those two are looked for. */
const WINDOW_BYTES = 2048;

export interface OpenedPdf {
  attachment: Buffer;
  seal: { message: string; signature: string };
}

export function isPdf(file: Buffer): boolean {
  return file.toString('latin1', 0, 5) === '%PDF-';
}

/** The seal goes after the cross-reference table, where it moves no object. */
export function sealPdf(pdf: Buffer, sign: (message: string) => string): Buffer {
  const at = pdf.lastIndexOf('startxref');
  const seal = Buffer.from(`%licet-seal ${sign(messageFor(pdf))}\n`);
  return Buffer.concat([pdf.subarray(0, at), seal, pdf.subarray(at)]);
}

/** It reads only the layout that Licet writes, since a file in any other has been changed. The caller checks the seal. */
export function openSealedPdf(file: Buffer): OpenedPdf {
  const [sealedEnd, signature, end] = SEALED_END.exec(file.subarray(-WINDOW_BYTES).toString('latin1')) ?? [];
  const header = ATTACHMENT.exec(file.toString('latin1', 0, WINDOW_BYTES));
  if (!sealedEnd || !signature || !end || !header) {
    throw new CertificateFault(
      'unreadable',
      'This PDF is not a certificate as Licet issued it. Editing one, or saving it again from a viewer, breaks its seal.',
    );
  }
  const start = header.index + header[0].length;
  const unsealed = Buffer.concat([file.subarray(0, -sealedEnd.length), Buffer.from(end)]);
  return {
    attachment: file.subarray(start, start + Number(header[1])),
    seal: { message: messageFor(unsealed), signature },
  };
}

function messageFor(pdf: Buffer): string {
  return `licet-certificate-pdf/1 ${createHash('sha256').update(pdf).digest('hex')}`;
}
