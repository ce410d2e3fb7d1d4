import type { FindingAsset } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Description, DescriptionList } from '../../ui/description-list';
import { Dialog, DialogActions } from '../../ui/dialog';
import { shortAddress } from '../../ui/finding-labels';
import { LicenseStatusBadge } from '../../ui/license-status';

export function UseCasesDialog({ asset, onClose }: { asset: FindingAsset; onClose: () => void }): ReactElement {
  const { title, useCases, verdict } = asset;
  const { license } = verdict;
  const authorized = license?.authorizedUseCases ?? [];
  return (
    <Dialog isOpen onOpenChange={onClose} title="Authorized use cases" description={verdict.message}>
      <DescriptionList>
        <Description term="Asset">{title}</Description>
        <Description term="Licensed here for">
          <span className="flex flex-wrap gap-1.5">
            {authorized.length === 0 && 'Nothing'}
            {authorized.map((useCase) => (
              <Badge key={useCase} tone="success">
                {useCase}
              </Badge>
            ))}
          </span>
        </Description>
        {license && (
          <>
            <Description term="License">
              <span className="flex flex-wrap items-center gap-2">
                <Link to={`/license/detail/${license.id}`} className="link min-w-0">
                  {license.projectName}
                </Link>
                <LicenseStatusBadge status={license.status} />
              </span>
            </Description>
            <Description term="Licensee">{license.licensee.displayName}</Description>
            <Description term="Declared location">{shortAddress(license.location)}</Description>
          </>
        )}
        {useCases.length > 0 && <Description term="You offer it for">{useCases.join(', ')}</Description>}
      </DescriptionList>
      <DialogActions>
        <Button onPress={onClose}>Done</Button>
      </DialogActions>
    </Dialog>
  );
}
