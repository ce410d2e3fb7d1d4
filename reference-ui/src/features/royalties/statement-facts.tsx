import type { Statement } from '@licet/sdk';
import type { ReactElement } from 'react';
import { formatDateTime } from '../../lib/dates';
import { Card } from '../../ui/card';
import { Description, DescriptionList } from '../../ui/description-list';
import { Amount } from './amount';

export function StatementFacts({ statement }: { statement: Statement }): ReactElement {
  const { id, currency, licensorName, licenseeName, issuedAt, confirmedAt, paid, credited, outstanding } = statement;
  return (
    <Card title="Details">
      <DescriptionList>
        <Description term="Owed to">{licensorName}</Description>
        <Description term="Owed by">{licenseeName}</Description>
        <Description term="Issued">{formatDateTime(issuedAt)}</Description>
        <Description term="Confirmed">
          {confirmedAt ? formatDateTime(confirmedAt) : 'Not by the licensee yet'}
        </Description>
        <Description term="Paid">
          <Amount value={paid} currency={currency} />
        </Description>
        {credited > 0 && (
          <Description term="Settled by credit">
            <Amount value={credited} currency={currency} />
          </Description>
        )}
        <Description term="Outstanding">
          <Amount value={outstanding} currency={currency} />
        </Description>
        <Description term="Statement ID">
          <span className="font-mono text-xs wrap-anywhere">{id}</span>
        </Description>
      </DescriptionList>
    </Card>
  );
}
