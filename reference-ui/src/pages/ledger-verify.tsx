import type { ReactElement } from 'react';
import { CertificateCheckForm } from '../features/ledger/certificate-check';
import { PublicFrame } from '../features/ledger/public-frame';

export default function LedgerVerifyPage(): ReactElement {
  return (
    <PublicFrame
      title="Check a certificate"
      description="See whether it is genuine, and whether its license is still in force."
    >
      <CertificateCheckForm />
      <p className="text-muted">
        This page takes the server’s word. To ask a chain node of your own choice instead, run{' '}
        <code className="font-mono text-xs whitespace-nowrap">licet verify --rpc</code>.
      </p>
    </PublicFrame>
  );
}
