import type { AssetTerms, Coverage } from '@licet/sdk';
import type { ReactElement, ReactNode } from 'react';
import { Badge } from './badge';
import { Description, DescriptionList } from './description-list';

/** An asset's terms, as its page offers them or as a license froze them. `children` are further Description rows. */
export function AssetTermsList({ terms, children }: { terms: AssetTerms; children?: ReactNode }): ReactElement {
  return (
    <DescriptionList>
      <Description term="Use cases">
        <span className="flex flex-wrap gap-1.5">
          {terms.useCases.map((useCase) => (
            <Badge key={useCase}>{useCase}</Badge>
          ))}
          {terms.useCases.length === 0 && 'No use cases are approved for this asset.'}
        </span>
      </Description>
      <Description term="Revenue share">{terms.revenue}%</Description>
      <Description term="Exclusivity">{terms.exclusivity}</Description>
      <Description term="Platforms">
        <CoverageRows rows={terms.platforms} empty={<NoPlatforms />} />
      </Description>
      <Description term="Territories">
        <CoverageRows rows={terms.territories} empty="No information" />
      </Description>
      <Description term="Credit">{terms.credit || 'No credit by licensee is required.'}</Description>
      <Description term="Evaluation">
        {terms.evaluationNeedsApproval ? 'After the owner approves the request' : 'As soon as the terms are accepted'}
      </Description>
      {children}
    </DescriptionList>
  );
}

function NoPlatforms(): ReactElement {
  return (
    <>
      <p>No platforms have been approved for this asset</p>
      <p className="text-muted">A license covers every platform, unless its schedule names some.</p>
    </>
  );
}

function CoverageRows({ rows, empty }: { rows: Coverage[]; empty: ReactNode }): ReactNode {
  const named = rows.filter((row) => row.criteria !== 'None');
  if (named.length === 0) return empty;
  return named.map(({ name, criteria, values = [] }, index) => (
    <p key={index}>
      {name} <span className="text-muted">· {criteria === 'All' ? 'All' : `${criteria} ${values.join(', ')}`}</span>
    </p>
  ));
}
