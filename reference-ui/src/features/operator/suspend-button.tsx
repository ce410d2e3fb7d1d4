import type { Asset } from '@licet/sdk';
import { Ban } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../../ui/button';
import { SuspendDialog } from './suspend-dialog';

export function SuspendButton({ asset }: { asset: Asset }): ReactElement {
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {asset.allowedActions.includes('suspend') && (
        <Button variant="ghost" icon={Ban} onPress={() => setAsking(true)}>
          Suspend
        </Button>
      )}
      {isAsking && (
        // A suspended asset's page is closed to the operator too.
        <SuspendDialog
          asset={asset}
          onClose={() => setAsking(false)}
          onSuspended={() => void navigate('/operator/suspensions')}
        />
      )}
    </>
  );
}
