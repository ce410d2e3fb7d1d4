import type { License } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { isLive } from '../../lib/live-license';
import { Card } from '../../ui/card';
import { TraceId } from '../../ui/trace-id';
import { DownloadButton } from './download-button';

const BLOB_LIFETIME_MS = 60_000;

export function LicenseTraceCard({ licenses }: { licenses: readonly License[] }): ReactElement {
  const recorded = licenses.filter((license) => license.blockchain);
  return (
    <Card title="License Trace Details">
      {recorded.length === 0 && (
        <p className="text-muted">
          {licenses.length > 0 && !licenses.some(isLive)
            ? 'Nothing was recorded, because no contract was approved.'
            : 'A license is recorded on the chain, and gets its Trace ID, once its contract is approved.'}
        </p>
      )}
      <div className="divide-y">
        {recorded.map((license) => (
          <div key={license.id} className="flex flex-col gap-4 py-5 first:pt-0 last:pb-0">
            {licenses.length > 1 && (
              <h3 className="eyebrow">
                {license.licensor.displayName} · {license.status}
              </h3>
            )}
            <TraceId blockchain={license.blockchain} />
            {license.blockchain?.summary && <CertificateButton licenseId={license.id} />}
          </div>
        ))}
      </div>
    </Card>
  );
}

function CertificateButton({ licenseId }: { licenseId: string }): ReactElement {
  const licet = useLicet();

  async function getLink(): Promise<{ url: string; filename: string }> {
    const certificate = await licet.licenses.certificate(licenseId);
    const url = URL.createObjectURL(new Blob([JSON.stringify(certificate, null, 2)], { type: 'application/json' }));
    setTimeout(() => URL.revokeObjectURL(url), BLOB_LIFETIME_MS);
    return { url, filename: `license-${licenseId}.certificate.json` };
  }

  return (
    <DownloadButton filename="certificate" getLink={getLink}>
      Download certificate
    </DownloadButton>
  );
}
