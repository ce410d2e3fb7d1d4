import { useGetSeats, useSetSeatLimit } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { formatNumber } from '../../lib/numbers';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { Stat, Stats } from '../../ui/stat';
import { QueryState } from '../../ui/states';
import { toast } from '../../ui/toast';

export function Seats(): ReactElement {
  const seats = useGetSeats();
  return (
    <Card
      title="Seats"
      description="A verified address is admitted while seats remain. An invite admits whatever the limit."
    >
      <QueryState query={seats} compact>
        {({ limit, used }) => (
          <div className="grid items-end gap-6 sm:grid-cols-2">
            <Stats>
              <Stat label="In use">{formatNumber(used)}</Stat>
              <Stat label="Free">{limit === null ? 'No limit' : formatNumber(Math.max(0, limit - used))}</Stat>
            </Stats>
            <LimitForm limit={limit} />
          </div>
        )}
      </QueryState>
    </Card>
  );
}

function LimitForm({ limit }: { limit: number | null }): ReactElement {
  const form = useForm({ values: { limit: String(limit ?? '') } });
  const setLimit = useSetSeatLimit();

  async function save(typed: { limit: string }): Promise<void> {
    await setLimit.mutateAsync({ data: { limit: typed.limit.trim() ? Number(typed.limit) : null } });
    toast.success('Seat limit saved');
  }

  return (
    <Form form={form} onSubmit={save}>
      <div className="flex items-start gap-2">
        <FormTextField
          control={form.control}
          name="limit"
          label="Seat limit"
          inputMode="numeric"
          placeholder="Empty for no limit"
          rules={{ pattern: { value: /^\s*\d{0,8}\s*$/, message: 'Enter a whole number, or nothing' } }}
          className="flex-1"
        />
        <Button type="submit" isPending={setLimit.isPending} className="mt-[1.625rem]">
          Save
        </Button>
      </div>
    </Form>
  );
}
