import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { useCurrentUser, usePermission } from '../lib/session';
import { PageHeader } from '../ui/page-header';
import { Tabs } from '../ui/tabs';
import { LicensedListing } from './licensed-listing';
import { OwnedListing } from './owned-listing';

const tabs = [
  { value: 'Owned', label: 'Owned Assets' },
  { value: 'Licensed', label: 'Licensed Assets' },
] as const;

export default function OwnedAssetsPage(): ReactElement {
  const { displayName } = useCurrentUser().account;
  const seesLicenses = usePermission('licenses:read');
  const [params, setParams] = useSearchParams();
  const tab = seesLicenses && params.get('asset-type') === 'Licensed' ? 'Licensed' : 'Owned';

  return (
    <>
      {tab === 'Owned' ? (
        <PageHeader title="Owned Assets" description={`The catalogue of ${displayName}, Public and Private.`} />
      ) : (
        <PageHeader title="Licensed Assets" description={`What the projects of ${displayName} may use.`} />
      )}
      <div className="-mt-3">
        <Tabs
          label="My assets"
          tabs={seesLicenses ? tabs : tabs.slice(0, 1)}
          value={tab}
          onChange={(chosen) => setParams(chosen === 'Owned' ? {} : { 'asset-type': chosen })}
        >
          {tab === 'Owned' ? <OwnedListing /> : <LicensedListing />}
        </Tabs>
      </div>
    </>
  );
}
