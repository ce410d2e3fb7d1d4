import { Party } from '@licet/sdk';
import { useListLicenses } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { LicenseList } from '../features/licenses/license-list';
import { useUrlState } from '../lib/url-state';
import { PageHeader } from '../ui/page-header';
import { Tabs } from '../ui/tabs';

export default function LicensesPage(): ReactElement {
  const [url, change] = useUrlState();
  const party = Object.values(Party).find((known) => known === url.get('party')) ?? 'Licensor';
  const granted = useListLicenses('Licensor', { count: 1 });
  const held = useListLicenses('Licensee', { count: 1 });

  return (
    <>
      <PageHeader title="Licenses" />
      <Tabs<Party>
        label="Your role"
        tabs={[
          { value: 'Licensor', label: 'Licensor List', count: granted.data?.hits },
          { value: 'Licensee', label: 'Licensee List', count: held.data?.hits },
        ]}
        value={party}
        onChange={(chosen) => change({ party: chosen })}
      >
        <LicenseList party={party} holdsAny={Boolean(held.data?.hits)} />
      </Tabs>
    </>
  );
}
