import type { TwoStepCodeInput, PasswordInput, TwoStepSecret } from '@licet/sdk';
import { useSetUpTwoStep, useTurnOnTwoStep } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { currentPasswordField } from '../../lib/password-fields';
import { useCurrentUser } from '../../lib/session';
import { CopyableValue } from '../../ui/copyable-value';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { codeField } from './code-field';
import { QrCode } from './qr-code';

interface SetUpDialogProps {
  onTurnedOn: (recoveryCodes: string[]) => void;
  onClose: () => void;
}

export function SetUpDialog(props: SetUpDialogProps): ReactElement {
  const { hasPassword } = useCurrentUser();
  const setUp = useSetUpTwoStep();
  const form = useForm<PasswordInput>({ defaultValues: { currentPassword: '' } });
  if (setUp.data) return <ScanDialog {...props} {...setUp.data} />;

  return (
    <Dialog
      isOpen
      onOpenChange={props.onClose}
      title="Set up two-step sign-in"
      description="You will need an authenticator app on your phone, or a password manager that makes codes."
    >
      <Form form={form} onSubmit={(data) => setUp.mutateAsync({ data })}>
        {hasPassword && (
          <FormTextField control={form.control} name="currentPassword" autoFocus {...currentPasswordField} />
        )}
        <SubmitActions onCancel={props.onClose} isPending={setUp.isPending}>
          Continue
        </SubmitActions>
      </Form>
    </Dialog>
  );
}

function ScanDialog({ secret, uri, onTurnedOn, onClose }: SetUpDialogProps & TwoStepSecret): ReactElement {
  const turnOn = useTurnOnTwoStep();
  const form = useForm<TwoStepCodeInput>({ defaultValues: { code: '' } });

  return (
    <Dialog
      isOpen
      isDismissable={false}
      onOpenChange={onClose}
      title="Add Licet to your app"
      description="Turning this on signs you out on every other device."
    >
      <div className="flex flex-col items-center gap-4">
        <QrCode value={uri} label="QR code for your authenticator app" />
        <div className="grid min-w-0 gap-2 text-center">
          <p>Scan it with the app, or type in this key.</p>
          <CopyableValue label="Key" value={secret} wrap />
        </div>
      </div>
      <Form form={form} onSubmit={async (data) => onTurnedOn((await turnOn.mutateAsync({ data })).recoveryCodes)}>
        <FormTextField
          control={form.control}
          name="code"
          {...codeField}
          inputMode="numeric"
          description="The six digits that the app now shows."
        />
        <SubmitActions onCancel={onClose} isPending={turnOn.isPending}>
          Turn on
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
