import type { Account, AccountDisabling, ManagedAccount } from '@licet/sdk';
import { useDisableAccount, useEnableAccount, useResetTwoStep, useSetPlatformRole } from '@licet/sdk/react';
import { Ban, Ellipsis, KeyRound, ShieldMinus, ShieldPlus, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useCurrentUser } from '../../lib/session';
import { IconButton } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Menu, MenuItem } from '../../ui/menu';
import { reportFailure, toast } from '../../ui/toast';
import { ReasonDialog } from '../../ui/reason-dialog';

export function AccountActions({ account, role, allowedActions }: ManagedAccount): ReactElement {
  const { id, displayName } = account;
  const isSelf = useCurrentUser().uid === id;
  const [asking, setAsking] = useState<'disable' | 'promote' | 'demote' | 'resetTwoStep'>();
  const close = (): void => setAsking(undefined);
  const setRole = useSetPlatformRole({
    // Every screen of theirs was drawn for an operator.
    mutation: { onSuccess: () => (isSelf ? location.assign('/home') : undefined) },
  });
  const enable = useEnableAccount({
    mutation: {
      onSuccess: () => toast.success('Account enabled'),
      onError: reportFailure('The account was not enabled'),
    },
  });
  const resetTwoStep = useResetTwoStep({ mutation: { onSuccess: () => toast.success('Two-step sign-in turned off') } });

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} size="sm" label={`Options for ${displayName}`} />}>
        {allowedActions.includes('promote') && (
          <MenuItem icon={ShieldPlus} onAction={() => setAsking('promote')}>
            Make operator
          </MenuItem>
        )}
        {role === 'operator' && (
          <MenuItem
            icon={ShieldMinus}
            unavailable={!allowedActions.includes('demote') && 'One operator must remain.'}
            onAction={() => setAsking('demote')}
          >
            Take the operator role
          </MenuItem>
        )}
        {allowedActions.includes('resetTwoStep') && (
          <MenuItem icon={KeyRound} onAction={() => setAsking('resetTwoStep')}>
            Turn off two-step sign-in
          </MenuItem>
        )}
        {allowedActions.includes('enable') ? (
          <MenuItem icon={Undo2} onAction={() => enable.mutate({ id })}>
            Enable
          </MenuItem>
        ) : (
          <MenuItem
            icon={Ban}
            isDestructive
            unavailable={isSelf && 'This is your own account.'}
            onAction={() => setAsking('disable')}
          >
            Disable
          </MenuItem>
        )}
      </Menu>
      {asking === 'disable' && <DisableDialog account={account} onClose={close} />}
      <ConfirmDialog
        title={`Make ${displayName} an operator?`}
        description="They can then do everything in this console, such as disabling your account."
        confirmLabel="Make operator"
        isOpen={asking === 'promote'}
        onOpenChange={close}
        onConfirm={() => setRole.mutateAsync({ id, data: { role: 'operator' } })}
      />
      <ConfirmDialog
        title={isSelf ? 'Give up the operator role?' : `Take the operator role from ${displayName}?`}
        description="The account stays a member, and loses this console at once."
        confirmLabel="Take the role"
        isDestructive
        isOpen={asking === 'demote'}
        onOpenChange={close}
        onConfirm={() => setRole.mutateAsync({ id, data: { role: 'member' } })}
      />
      <ConfirmDialog
        title={`Turn off two-step sign-in for ${displayName}?`}
        description="This is for someone who has lost their app and their recovery codes. Make sure that it is they who ask: a password alone will then open the account. They are logged out everywhere and mailed."
        confirmLabel="Turn it off"
        isDestructive
        isOpen={asking === 'resetTwoStep'}
        onOpenChange={close}
        onConfirm={() => resetTwoStep.mutateAsync({ id })}
      />
    </>
  );
}

function DisableDialog({ account, onClose }: { account: Account; onClose: () => void }): ReactElement {
  const form = useForm<AccountDisabling>({ defaultValues: { reason: '' } });
  const disable = useDisableAccount({ mutation: { onSuccess: () => toast.success('Account disabled') } });
  const stopped =
    account.type === 'User' ? 'Its sign-ins and keys stop at once' : 'Its keys stop at once, nobody can act as it';

  return (
    <ReasonDialog
      title={`Disable ${account.displayName}?`}
      description={`${stopped}, and its assets take no new requests. Its licensees keep their rights. You can enable it again.`}
      form={form}
      name="reason"
      readers="Only operators see this."
      confirmLabel="Disable"
      onConfirm={(data) => disable.mutateAsync({ id: account.id, data })}
      onClose={onClose}
    />
  );
}
