import type { License } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatDate, formatDateTime } from '../../lib/dates';
import { licensePath } from '../../lib/license-path';
import { requestDetailsPath } from '../../lib/request-paths';
import { Card } from '../../ui/card';
import { Description, DescriptionList } from '../../ui/description-list';
import { EndLicenseButton } from './end-license';
import { ScheduleList } from './schedule-list';
import { ScheduleActions } from './schedule-panel';

export function RequestCard({ license }: { license: License }): ReactElement {
  const { licensor, licensee, useCase, createdAt, licenseeAgreedToTacAt, predecessorId, id, assetId } = license;
  return (
    <Card
      title="Licensing Request"
      actions={
        assetId && (
          <Link to={requestDetailsPath(assetId, id)} className="link">
            Request Details
          </Link>
        )
      }
    >
      <DescriptionList>
        <Description term="Request by">{licensee.displayName}</Description>
        <Description term="Request date">{formatDate(createdAt)}</Description>
        <Description term="Licensor">{licensor.displayName}</Description>
        <Description term="Use case">{useCase}</Description>
        <Description term="Terms accepted">
          {licenseeAgreedToTacAt ? formatDateTime(licenseeAgreedToTacAt) : 'Not yet'}
        </Description>
        {predecessorId && (
          <Description term="Succeeds">
            <Link to={licensePath(predecessorId)} className="link">
              The expired license
            </Link>
          </Description>
        )}
      </DescriptionList>
    </Card>
  );
}

export function LicenseTermsCard({ license }: { license: License }): ReactElement {
  return (
    <Card title="License Terms">
      {license.description && <p className="mb-4 whitespace-pre-line">{license.description}</p>}
      <ScheduleList license={license} />
      <ScheduleActions license={license}>
        <EndLicenseButton license={license} variant="ghost" size="sm" />
      </ScheduleActions>
    </Card>
  );
}
