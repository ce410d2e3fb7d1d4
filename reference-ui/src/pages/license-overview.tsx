import type { License } from '@licet/sdk';
import type { ReactElement } from 'react';
import { LicenseTraceCard } from '../features/ledger/license-trace';
import { Contracts } from '../features/licenses/contracts';
import { LicenseStanding } from '../features/licenses/license-standing';
import { LicenseTermsCard, RequestCard } from '../features/licenses/license-terms';
import { LicensedAssets } from '../features/licenses/licensed-assets';
import { LicenseTotals } from '../features/trace/license-totals';
import { Section } from '../ui/card';
import { EmptyState } from '../ui/states';

export function LicenseOverview({ license }: { license: License }): ReactElement {
  const { assets, contracts, allowedActions } = license;
  return (
    <div className="grid grid-cols-1 items-start gap-x-10 gap-y-8 lg:grid-cols-[minmax(0,1fr)_25rem]">
      <div className="flex flex-col gap-8">
        <LicenseStanding license={license} />
        {allowedActions.includes('viewTotals') && (
          <LicenseTotals license={license} className="rounded-card border bg-surface p-5 sm:p-6" />
        )}
        <Section title="Assets">
          {assets.length > 0 ? (
            <LicensedAssets isDetailed assets={assets} />
          ) : (
            <EmptyState compact title="This license holds no assets" />
          )}
        </Section>
        {contracts.length > 0 && (
          <Section title="Contracts">
            <Contracts license={license} />
          </Section>
        )}
        <RequestCard license={license} />
      </div>
      <div className="flex flex-col gap-5">
        <LicenseTermsCard license={license} />
        <LicenseTraceCard licenses={[license]} />
      </div>
    </div>
  );
}
