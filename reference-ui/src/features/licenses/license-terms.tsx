import type { License } from '@licet/sdk';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDate, formatDateTime } from '../../lib/dates';
import { AssetTermsList } from '../../ui/asset-terms';
import { Card } from '../../ui/card';
import { Description, DescriptionList } from '../../ui/description-list';
import { ScheduleList } from './schedule-list';

export function RequestCard({ license }: { license: License }): ReactElement {
  const { description, licensor, licensee, useCase, createdAt, licenseeAgreedToTacAt } = license;
  return (
    <Card title="Licensing Request">
      {description && <p className="mb-4 whitespace-pre-line">{description}</p>}
      <DescriptionList>
        <Description term="Licensor">{licensor.displayName}</Description>
        <Description term="Licensee">{licensee.displayName}</Description>
        <Description term="Use case">{useCase}</Description>
        <Description term="Requested">{formatDate(createdAt)}</Description>
        <Description term="Terms accepted">
          {licenseeAgreedToTacAt ? formatDateTime(licenseeAgreedToTacAt) : 'Not yet'}
        </Description>
      </DescriptionList>
    </Card>
  );
}

export function LicenseTermsCard({ license }: { license: License }): ReactElement {
  return (
    <Card title="License Terms">
      <ScheduleList license={license} />
      {license.assets.length > 0 && <h3 className="eyebrow mt-6 mb-1">As accepted for each asset</h3>}
      {license.assets.map(({ assetId, title, terms, acceptedBy, createdAt }) => (
        <details key={assetId} className="group">
          <summary className="flex cursor-pointer list-none items-center gap-1.5 rounded-xs py-1.5 font-medium">
            <ChevronRight className="text-muted transition-transform group-open:rotate-90" />
            {title}
          </summary>
          <div className="pt-2 pb-4">
            <AssetTermsList terms={terms}>
              <Description term="Accepted">
                {formatDateTime(createdAt)} by {acceptedBy.displayName}
              </Description>
            </AssetTermsList>
          </div>
        </details>
      ))}
    </Card>
  );
}
