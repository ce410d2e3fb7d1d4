import type { Organization } from '@licet/sdk';
import { useState, type ReactElement } from 'react';
import { useCurrentUser } from '../../lib/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { MoveAssetsDialog } from './move-assets-dialog';
import { SwitchButton } from './switch-button';

interface MoveAssetsCardProps {
  organization: Organization;
  isActingAsIt: boolean;
}

export function MoveAssetsCard({ organization, isActingAsIt }: MoveAssetsCardProps): ReactElement {
  const { uid } = useCurrentUser();
  const [isChoosing, setChoosing] = useState(false);

  return (
    <Card
      title="Move assets in"
      description={`Hand assets from your personal account over to ${organization.displayName}.`}
    >
      {isActingAsIt ? (
        <SwitchButton accountId={uid}>Switch to your personal account</SwitchButton>
      ) : (
        <Button variant="primary" onPress={() => setChoosing(true)}>
          Choose assets
        </Button>
      )}
      {isChoosing && <MoveAssetsDialog organization={organization} onClose={() => setChoosing(false)} />}
    </Card>
  );
}
