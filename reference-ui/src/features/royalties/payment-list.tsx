import type { Payment, PaymentReversal } from '@licet/sdk';
import { useListPayments, useReversePayment } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { formatDate } from '../../lib/dates';
import { formatMoney } from '../../lib/money';
import { textRules } from '../../lib/text-rules';
import { usePager, whilePaging } from '../../lib/use-pager';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { Pagination } from '../../ui/pagination';
import { EmptyState, QueryState } from '../../ui/states';
import { Table, type Column } from '../../ui/table';
import { toast } from '../../ui/toast';
import { Amount } from './amount';

const PAGE_SIZE = 8;
const MAX_REASON = 500;

export function PaymentList({ licenseId }: { licenseId: string }): ReactElement {
  const pager = usePager(PAGE_SIZE);
  const payments = useListPayments(licenseId, pager.slice, whilePaging);
  const [reversing, setReversing] = useState<Payment>();

  const columns: Column<Payment>[] = [
    { header: 'Received', cell: ({ paidOn }) => <span className="whitespace-nowrap">{formatDate(paidOn)}</span> },
    {
      header: 'Reference',
      cell: ({ reference, reversalReason }) => (
        <div className="@max-lg:text-right">
          {reference || <span className="text-muted">None</span>}
          {reversalReason && <p className="text-xs text-muted">“{reversalReason}”</p>}
        </div>
      ),
    },
    {
      header: 'Amount',
      align: 'end',
      cell: ({ amount, currency, reversedAt }) =>
        reversedAt ? (
          <s className="whitespace-nowrap text-muted">{formatMoney(amount, currency)}</s>
        ) : (
          <Amount value={amount} currency={currency} />
        ),
    },
    {
      header: 'Reversal',
      hideHeader: true,
      align: 'end',
      cell: (payment) =>
        payment.allowedActions.includes('reverse') ? (
          <Button size="sm" variant="ghost" onPress={() => setReversing(payment)}>
            Reverse
          </Button>
        ) : (
          payment.reversedAt && <Badge>Reversed</Badge>
        ),
    },
  ];

  return (
    <>
      <QueryState query={payments} errorTitle="Error loading the payments" compact>
        {({ results, ...list }) =>
          list.hits === 0 ? (
            <EmptyState compact title="No payments yet">
              The licensor records each payment once it has arrived.
            </EmptyState>
          ) : (
            <>
              <Table label="Payments" columns={columns} rows={results} rowKey={({ id }) => id} />
              <Pagination {...pager.over(list)} label="Pages of payments" />
            </>
          )
        }
      </QueryState>
      {reversing && <ReversalDialog payment={reversing} onClose={() => setReversing(undefined)} />}
    </>
  );
}

function ReversalDialog({ payment, onClose }: { payment: Payment; onClose: () => void }): ReactElement {
  const { id, licenseId, amount, currency, paidOn } = payment;
  const form = useForm<PaymentReversal>({ defaultValues: { reason: '' } });
  const reverse = useReversePayment();

  async function submit(data: PaymentReversal): Promise<void> {
    await reverse.mutateAsync({ id: licenseId, paymentId: id, data });
    toast.success('Payment reversed');
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!reverse.isPending}
      title="Reverse this payment?"
      description={`The ${formatMoney(amount, currency)} of ${formatDate(paidOn)} stays on record, and no longer counts as paid.`}
    >
      <Form form={form} onSubmit={submit}>
        <FormTextField
          control={form.control}
          name="reason"
          label="Reason"
          description="The licensee will see this."
          rows={2}
          limit={MAX_REASON}
          rules={textRules({ required: 'Give a reason', max: MAX_REASON })}
        />
        <SubmitActions onCancel={onClose} variant="danger" isPending={reverse.isPending}>
          Reverse payment
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
