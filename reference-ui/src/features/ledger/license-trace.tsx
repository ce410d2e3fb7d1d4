import type { License } from '@licet/sdk';
import type { ReactElement } from 'react';
import { isLive } from '../../lib/live-license';
import { Card } from '../../ui/card';
import { Disclosure } from '../../ui/disclosure';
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
      {recorded.map((license) =>
        licenses.length === 1 ? (
          <Trace key={license.id} license={license} />
        ) : (
          <Disclosure
            key={license.id}
            summary={otherName(license)}
            gist={license.blockchain?.summary ? license.status : 'Pending blockchain validation...'}
          >
            <Trace license={license} />
          </Disclosure>
        ),
      )}
    </Card>
  );
}

function otherName({ role, licensor, licensee }: License): string {
  return (role === 'Licensor' ? licensee : licensor).displayName;
}

function Trace({ license: { id, blockchain } }: { license: License }): ReactElement {
  return (
    <div className="flex flex-col gap-4">
      <TraceId blockchain={blockchain} />
      <Certificates of="license" id={id} blockchain={blockchain} />
    </div>
  );
}
