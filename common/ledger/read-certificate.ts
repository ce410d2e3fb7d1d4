import canonicalize from 'canonicalize';
import { concat, keccak256, toUtf8Bytes, verifyMessage } from 'ethers';
import { z } from 'zod';
import { CertificateFault } from './fault';
import { isPdf, openSealedPdf } from './sealed-pdf';
import { parseStrictJson } from './strict-json';

/** ethers takes other spellings of one signature too, and each of those is a changed file. */
const SIGNATURE = /^0x[0-9a-f]{128}1[bc]$/;

const hash = z.string().regex(/^0x[0-9a-f]{64}$/);
const address = z.string().regex(/^0x[0-9a-fA-F]{40}$/);
const certificateSchema = z.object({
  format: z.literal('licet-certificate/1'),
  record: z.record(z.string(), z.unknown()),
  salt: hash,
  hash,
  proof: z.array(hash).max(64),
  root: hash,
  anchor: z.object({
    chainId: z.int(),
    registry: address,
    signer: address,
    transactionHash: hash,
    anchoredAt: z.iso.datetime(),
  }),
  signature: z.string(),
});

export type Certificate = z.infer<typeof certificateSchema>;

export interface IntactCertificate {
  format: 'json' | 'pdf';
  certificate: Certificate;
}

/** The salt keeps anyone from confirming a guess at a record from its public hash. */
export function hashRecord(salt: string, canonical: string): string {
  return keccak256(concat([salt, toUtf8Bytes(canonical)]));
}

/** Throws a `CertificateFault` unless the file is as `anchor.signer` signed it. Whether to trust that key is still open. */
export function readIntactCertificate(file: Buffer): IntactCertificate {
  const pdf = isPdf(file) ? openSealedPdf(file) : undefined;
  const written = parseStrictJson(pdf?.attachment ?? file);
  const parsed = certificateSchema.safeParse(written);
  if (!parsed.success) {
    const member = parsed.error.issues[0]?.path.join('.') || 'format';
    throw new CertificateFault('unreadable', `It is not a Licet certificate: "${member}" is missing or malformed.`);
  }
  const certificate = parsed.data;
  const { signer } = certificate.anchor;

  if (hashRecord(certificate.salt, canonical(certificate.record)) !== certificate.hash) {
    throw new CertificateFault('altered', 'Its record does not match its Trace ID.');
  }
  const root = certificate.proof.reduce((node, sibling) => keccak256(concat([node, sibling].sort())), certificate.hash);
  if (root !== certificate.root) throw new CertificateFault('altered', 'Its proof does not lead to its root.');

  // What was written is checked, not what the schema kept, so that an added member fails it.
  const signed = canonical(Object.assign({ __proto__: null }, written, { signature: undefined }));
  if (signerOf(signed, certificate.signature) !== signer) {
    throw new CertificateFault('altered', 'Its signature does not match its content.');
  }
  if (pdf && signerOf(pdf.seal.message, pdf.seal.signature) !== signer) {
    throw new CertificateFault('altered', 'The PDF was changed after it was issued, so its pages cannot be trusted.');
  }
  return { format: pdf ? 'pdf' : 'json', certificate };
}

function canonical(value: object): string {
  try {
    return canonicalize(value) ?? '';
  } catch {
    throw new CertificateFault('altered', 'It holds a value that Licet never writes.');
  }
}

function signerOf(message: string, signature: string): string | undefined {
  try {
    return SIGNATURE.test(signature) ? verifyMessage(message, signature) : undefined;
  } catch {
    return undefined;
  }
}
