import { useConfirmMonth } from '@licet/sdk/react';
import { CalendarCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, type ButtonProps } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { toast } from '../../ui/toast';
import { formatMonth } from './months';

interface ConfirmMonthProps extends Pick<ButtonProps, 'variant' | 'size'> {
  licenseId: string;
  licensorName: string;
  month: string;
  isDraft: boolean;
  isReported: boolean;
}

export function ConfirmMonthButton({
  licenseId,
  licensorName,
  month,
  isDraft,
  isReported,
  ...look
}: ConfirmMonthProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const confirm = useConfirmMonth();
  const name = formatMonth(month);
  const claim = isReported
    ? `all revenue of ${name} has been reported`
    : `${name} had no revenue beyond what is reported`;

  async function submit(): Promise<void> {
    await confirm.mutateAsync({ id: licenseId, data: { month } });
    toast.success(`${name} confirmed`);
  }

  return (
    <>
      <Button {...look} icon={CalendarCheck} aria-label={`Confirm ${name}`} onPress={() => setOpen(true)}>
        Confirm
      </Button>
      <ConfirmDialog
        isOpen={isOpen}
        onOpenChange={setOpen}
        title={`Confirm ${name}?`}
        description={`You tell ${licensorName} that ${claim}.`}
        confirmLabel="Confirm month"
        onConfirm={submit}
      >
        <p>
          {isDraft
            ? 'Its statements are issued now, in every currency, and never change.'
            : 'Its statements stay as they were issued.'}{' '}
          Whatever you report later is adjusted on the next one.
        </p>
      </ConfirmDialog>
    </>
  );
}
