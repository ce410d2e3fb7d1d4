export type FaultCode = 'unreadable' | 'altered' | 'other-signer' | 'not-anchored';

/** Why a certificate does not hold. The message never quotes the file. */
export class CertificateFault extends Error {
  override name = 'CertificateFault';

  constructor(
    readonly code: FaultCode,
    message: string,
  ) {
    super(message);
  }
}
