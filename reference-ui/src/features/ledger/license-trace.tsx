import type { License } from '@licet/sdk';
import type { ReactElement } from 'react';
import { isLive } from '../../lib/live-license';
import { Card } from '../../ui/card';
import { TraceId } from '../../ui/trace-id';
import { Certificates } from './certificates';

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
            <Certificates of="license" id={license.id} blockchain={license.blockchain} />
          </div>
        ))}
      </div>
    </Card>
  );
}
