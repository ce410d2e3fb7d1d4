import type { LicenseExtension, License } from '@licet/sdk';
import { useExtendLicense } from '@licet/sdk/react';
import { CalendarPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { DAY_MS, formatDate } from '../../lib/dates';
import { isLive } from '../../lib/live-license';
import { Button } from '../../ui/button';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormNumberField } from '../../ui/form-fields';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { CommentField } from './comment-dialog';
import { offered } from './offered-action';
import { RenewButton } from './renew';

const WARNING_DAYS = 30;
const MAX_DAYS = 365;

export function ExpiryNotice({ license }: { license: License }): ReactElement | null {
  const [now] = useState(Date.now);
  const { role, licensor, termStartsAt, reviewState, expiresAt } = license;
  const isPaused = !termStartsAt && reviewState === 'Submitted';
  if (!isLive(license) || isPaused || license.renewsUntil || Date.parse(expiresAt) - now > WARNING_DAYS * DAY_MS)
    return null;

  return termStartsAt ? (
    <Notice
      tone="warning"
      title={`This license expires on ${formatDate(expiresAt)}`}
      action={<RenewButton license={license} />}
    >
      Its assets can no longer be downloaded or used after that, unless it is renewed.
    </Notice>
  ) : (
    <Notice
      tone="warning"
      title={`The evaluation ends on ${formatDate(expiresAt)}`}
      action={<ExtendButton license={license} />}
    >
      The license expires then, unless its contract is approved or{' '}
      {role === 'Licensor' ? 'you give' : `${licensor.displayName} gives`} more time.
    </Notice>
  );
}

export function ExtendButton({ license }: { license: License }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const offer = offered(license, 'extend');
  if (!offer) return null;
  return (
    <>
      <Button {...offer} size="sm" icon={CalendarPlus} onPress={() => setOpen(true)}>
        Extend
      </Button>
      {isOpen && <ExtendDialog license={license} onClose={() => setOpen(false)} />}
    </>
  );
}

function ExtendDialog({ license, onClose }: { license: License; onClose: () => void }): ReactElement {
  const { id, revision, expiresAt, licensee } = license;
  const [now] = useState(Date.now);
  const form = useForm<LicenseExtension>({ defaultValues: { days: 30, comment: '' } });
  const days = useWatch({ control: form.control, name: 'days' });
  const extend = useExtendLicense();
  const isAllowed = (count: number): boolean => count >= 1 && count <= MAX_DAYS;
  const start = Math.max(Date.parse(expiresAt), now);

  async function submit(extension: LicenseExtension): Promise<void> {
    const extended = await extend.mutateAsync({ id, data: { ...extension, revision } });
    toast.success('License extended', { message: `The evaluation now ends on ${formatDate(extended.expiresAt)}.` });
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!extend.isPending}
      title="Extend the evaluation"
      description={`${licensee.displayName} has until ${formatDate(expiresAt)} to reach an approved contract.`}
    >
      <Form form={form} onSubmit={submit}>
        <FormNumberField
          control={form.control}
          name="days"
          label="Extra time"
          unit="days"
          description={isAllowed(days) && `Until ${formatDate(new Date(start + days * DAY_MS).toISOString())}`}
          formatOptions={{ maximumFractionDigits: 0 }}
          rules={{ validate: (count) => isAllowed(count) || `Must be from 1 to ${MAX_DAYS}` }}
          className="w-40"
        />
        <CommentField reader={licensee.displayName} />
        <SubmitActions onCancel={onClose} isPending={extend.isPending}>
          Extend
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
