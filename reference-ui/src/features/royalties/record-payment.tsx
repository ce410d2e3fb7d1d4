import { useRecordPayment } from '@licet/sdk/react';
import { codes } from 'currency-codes';
import { Banknote } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { DATE_MASK, maskDate, readDate, today } from '../../lib/calendar';
import { formatMoney, readAmount, writeAmount } from '../../lib/money';
import { textRules } from '../../lib/text-rules';
import { Button, type ButtonProps } from '../../ui/button';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormSelect, FormTextField } from '../../ui/form-fields';
import { optionsOf } from '../../ui/option';
import { toast } from '../../ui/toast';

const MAX_AMOUNT = 1e12;
const MAX_REFERENCE = 200;
const EXAMPLE = 125_050;

interface Payer {
  licenseId: string;
  licenseeName: string;
  /** The form starts with the first of these that is owed. */
  owed: { currency: string; outstanding: number }[];
}

interface Values {
  amount: string;
  currency: string;
  paidOn: string;
  reference: string;
}

export function RecordPaymentButton({
  variant,
  size,
  ...payer
}: Payer & Pick<ButtonProps, 'variant' | 'size'>): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant} size={size} icon={Banknote} onPress={() => setOpen(true)}>
        Record payment
      </Button>
      {isOpen && <PaymentDialog {...payer} onClose={() => setOpen(false)} />}
    </>
  );
}

function PaymentDialog({ licenseId, licenseeName, owed, onClose }: Payer & { onClose: () => void }): ReactElement {
  const first = owed.find(({ outstanding }) => outstanding > 0);
  const form = useForm<Values>({
    defaultValues: {
      amount: first ? writeAmount(first.outstanding, first.currency) : '',
      currency: (first ?? owed[0])?.currency ?? 'USD',
      paidOn: maskDate(today()),
      reference: '',
    },
  });
  const { control } = form;
  const currency = useWatch({ control, name: 'currency' });
  const record = useRecordPayment();

  /** What is owed in one currency must not be left standing as an amount in another. */
  function suggestAmount(): void {
    if (form.getFieldState('amount').isTouched) return;
    const chosen = form.getValues('currency');
    const outstanding = owed.find((each) => each.currency === chosen)?.outstanding ?? 0;
    form.setValue('amount', outstanding > 0 ? writeAmount(outstanding, chosen) : '');
  }

  function checkAmount(typed: string): string | true {
    const minorUnits = readAmount(typed, currency);
    if (minorUnits === undefined) return `Enter an amount in ${currency} as ${writeAmount(EXAMPLE, currency)}`;
    if (minorUnits < 1) return 'Enter an amount above 0';
    return minorUnits <= MAX_AMOUNT || `Must be no more than ${formatMoney(MAX_AMOUNT, currency)}`;
  }

  async function submit(values: Values): Promise<void> {
    const amount = readAmount(values.amount, currency) ?? 0;
    await record.mutateAsync({ id: licenseId, data: { ...values, amount, paidOn: readDate(values.paidOn) } });
    toast.success(`Payment of ${formatMoney(amount, currency)} recorded`);
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!record.isPending}
      title="Record a payment"
      description={`Money that you have received from ${licenseeName}. It settles the oldest statement in its currency first.`}
    >
      <Form form={form} onSubmit={submit}>
        <div className="grid grid-cols-[minmax(0,1fr)_7rem] items-start gap-3">
          <FormTextField control={control} name="amount" label="Amount" rules={{ validate: checkAmount }} />
          <FormSelect
            control={control}
            name="currency"
            label="Currency"
            rules={{ onChange: suggestAmount }}
            options={optionsOf([...new Set([...owed.map((each) => each.currency), ...codes()])])}
          />
        </div>
        <FormTextField
          control={control}
          name="paidOn"
          label="Received on"
          placeholder={DATE_MASK}
          rules={{ validate: (typed) => readDate(typed) !== undefined || `Enter a date as ${DATE_MASK}` }}
        />
        <FormTextField
          control={control}
          name="reference"
          label="Reference"
          description={`Such as the bank’s, or an invoice number. ${licenseeName} will see this.`}
          isOptional
          rules={textRules({ max: MAX_REFERENCE })}
        />
        <SubmitActions onCancel={onClose} isPending={record.isPending}>
          Record
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
