import { useGetLicense, useLicet, useListLicenseAudit } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { AUDIT_PAGE_SIZE, AuditTrail } from '../features/audit/audit-trail';
import { licensePath } from '../lib/license-path';
import { useRouteParam } from '../lib/route-param';
import { useUrlPager, whilePaging } from '../lib/use-pager';
import { PageHeader } from '../ui/page-header';
import { QueryState } from '../ui/states';

export default function LicenseAuditPage(): ReactElement {
  const id = useRouteParam('licenseId');
  const { audit } = useLicet();
  const license = useGetLicense(id);
  const pager = useUrlPager(AUDIT_PAGE_SIZE);
  const entries = useListLicenseAudit(id, pager.slice, whilePaging);

  return (
    <div className="max-w-4xl">
      <PageHeader
        title="Audit trail"
        breadcrumbs={[
          { label: 'Licenses', to: `/licenses/list?party=${license.data?.role ?? 'Licensor'}` },
          { label: 'License Detail', to: licensePath(id) },
          { label: 'Audit trail' },
        ]}
      />
      <QueryState query={license} errorTitle="Error fetching License">
        {({ name, licensor, licensee }) => (
          <AuditTrail
            title={name}
            description={`${licensor.displayName} and ${licensee.displayName} see the same entries, and neither can edit them.`}
            entries={entries}
            pager={pager}
            verify={() => audit.verifyForLicense(id)}
            getCsvLink={() => audit.getCsvLinkForLicense(id)}
          />
        )}
      </QueryState>
    </div>
  );
}
