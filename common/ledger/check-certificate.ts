import { CertificateFault, type FaultCode } from './fault';
import { type Certificate, readIntactCertificate } from './read-certificate';
import { type RecordFact, moment, recordFacts } from './record-facts';

/** What a source that the verifier trusts says of a record. */
export interface Testimony {
  anchoredAt: string;
  /** On a chain that its owner can rewrite. */
  local: boolean;
  /** These two only the server knows. */
  inForce?: boolean;
  superseded?: boolean;
}

/** Throws a `CertificateFault` unless it trusts the signer and knows the anchor. */
export type Witness = (certificate: Certificate) => Promise<Testimony>;

interface Holding extends Testimony {
  holds: true;
  format: 'json' | 'pdf';
  hash: string;
  record: Record<string, unknown>;
  facts: RecordFact[];
  notes: string[];
}

export type CertificateCheck = Holding | { holds: false; fault: { code: FaultCode; message: string } };

/** The one check, whether the witness is the server's own ledger or a chain node. */
export async function checkCertificate(file: Buffer, witness: Witness): Promise<CertificateCheck> {
  try {
    const { format, certificate } = readIntactCertificate(file);
    const testimony = await witness(certificate);
    const { hash, record } = certificate;
    const notes = notesOn(certificate, testimony);
    return { holds: true, format, hash, ...testimony, notes, facts: recordFacts(record), record };
  } catch (error) {
    if (!(error instanceof CertificateFault)) throw error;
    return { holds: false, fault: { code: error.code, message: error.message } };
  }
}

function notesOn({ anchor }: Certificate, { anchoredAt, local }: Testimony): string[] {
  const notes: string[] = [];
  // A reorganization moves a transaction to another block, which must not void what was issued before it.
  if (anchoredAt !== anchor.anchoredAt) {
    notes.push(
      `It states ${moment(anchor.anchoredAt)}, but the chain has the record from ${moment(anchoredAt)}, ` +
        "as happens after a reorganization. Only the chain's time is proven.",
    );
  }
  if (local) notes.push('The record is on a local chain, which proves nothing to outsiders.');
  return notes;
}
