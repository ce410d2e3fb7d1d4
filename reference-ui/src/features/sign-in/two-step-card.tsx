import type { PasswordAndCode } from '@licet/sdk';
import { useGetTwoStep, useRegenerateRecoveryCodes, useTurnOffTwoStep } from '@licet/sdk/react';
import { ShieldCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../lib/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { QueryState } from '../../ui/states';
import { toast } from '../../ui/toast';
import { ProofDialog } from './proof-dialog';
import { RecoveryCodesDialog } from './recovery-codes-dialog';
import { SetUpDialog } from './set-up-dialog';

const FEW_CODES = 3;

export function TwoStepCard(): ReactElement {
  const { reloadUser } = useSession();
  const status = useGetTwoStep();
  const regenerate = useRegenerateRecoveryCodes();
  const turnOff = useTurnOffTwoStep();
  const [dialog, setDialog] = useState<'setUp' | 'regenerate' | 'turnOff' | { codes: string[] }>();
  const close = (): void => setDialog(undefined);

  function showCodes(codes: string[]): void {
    setDialog({ codes });
    void reloadUser();
  }

  async function confirmTurnOff(data: PasswordAndCode): Promise<void> {
    await turnOff.mutateAsync({ data });
    close();
    toast.success('Two-step sign-in is off');
    await reloadUser();
  }

  return (
    <Card
      title="Two-step sign-in"
      description="A code from your phone at each login, so that a stolen password is not enough."
    >
      <QueryState query={status} errorTitle="Error loading two-step sign-in" compact>
        {({ enabled, recoveryCodesLeft: left }) =>
          enabled ? (
            <div className="flex flex-wrap items-center justify-between gap-4">
              <p className="flex items-center gap-3">
                <Badge tone="success" icon={ShieldCheck}>
                  On
                </Badge>
                <span className={left <= FEW_CODES ? 'font-medium text-warning' : 'text-muted'}>
                  {left} recovery {left === 1 ? 'code' : 'codes'} left
                </span>
              </p>
              <div className="flex flex-wrap gap-2">
                <Button size="sm" onPress={() => setDialog('regenerate')}>
                  New recovery codes
                </Button>
                <Button size="sm" onPress={() => setDialog('turnOff')}>
                  Turn off
                </Button>
              </div>
            </div>
          ) : (
            <div className="flex items-center justify-between gap-4">
              <Badge>Off</Badge>
              <Button size="sm" icon={ShieldCheck} onPress={() => setDialog('setUp')}>
                Set up
              </Button>
            </div>
          )
        }
      </QueryState>

      {dialog === 'setUp' && <SetUpDialog onTurnedOn={showCodes} onClose={close} />}
      {dialog === 'regenerate' && (
        <ProofDialog
          title="Get new recovery codes?"
          description="The ones that you have now will stop working."
          confirmLabel="Get new codes"
          onConfirm={async (data) => setDialog({ codes: (await regenerate.mutateAsync({ data })).recoveryCodes })}
          onClose={close}
        />
      )}
      {dialog === 'turnOff' && (
        <ProofDialog
          title="Turn off two-step sign-in?"
          description="Logging in will no longer take a code, and your recovery codes will stop working."
          confirmLabel="Turn off"
          isDestructive
          onConfirm={confirmTurnOff}
          onClose={close}
        />
      )}
      {typeof dialog === 'object' && <RecoveryCodesDialog codes={dialog.codes} onClose={close} />}
    </Card>
  );
}
