import type { Asset, LicenseTerms, LicenseTermsInput } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Description, DescriptionList } from '../../../ui/description-list';
import { describeSchedule, scheduleFields, scheduleLabels } from '../schedule-facts';

/** What the offer's form starts from. Only the fields that are changed from it are proposed. */
export function startingTerms(assets: readonly Asset[]): LicenseTerms {
  const terms = assets[0]?.terms;
  return {
    revenue: Math.max(0, ...assets.map((asset) => asset.terms.revenue)),
    revenueBasis: 'Gross',
    revenueScope: 'Project',
    exclusivity: terms?.exclusivity ?? 'Non-exclusive',
    platforms: terms?.platforms ?? [],
    territories: terms?.territories ?? [],
    termOfContractInMonths: 12,
    licenseeWillProvideRoyaltyStatements: true,
    newElementsWillBeMadeAvailable: false,
    minSpendByLicenseeInUsd: 0,
    variesByAsset: [],
  };
}

export function ProposedTerms({ terms }: { terms: LicenseTermsInput }): ReactElement {
  const facts = describeSchedule({ ...startingTerms([]), ...terms });
  return (
    <DescriptionList>
      {scheduleFields
        .filter((field) => field in terms)
        .map((field) => (
          <Description key={field} term={scheduleLabels[field]}>
            {facts[field]}
          </Description>
        ))}
    </DescriptionList>
  );
}
