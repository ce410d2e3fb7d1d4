import { useGetConfiguration, useSetUseCases } from '@licet/sdk/react';
import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Button, IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { QueryState } from '../../ui/states';
import { reportFailure } from '../../ui/toast';

export function UseCases(): ReactElement {
  const configuration = useGetConfiguration({ query: { refetchOnMount: 'always' } });
  return (
    <Card title="Use cases" description="What owners offer assets for and creators start projects for, in this order.">
      <QueryState query={configuration} compact>
        {({ useCases }) => <Editor useCases={useCases} />}
      </QueryState>
    </Card>
  );
}

function Editor({ useCases }: { useCases: string[] }): ReactElement {
  const form = useForm({ defaultValues: { name: '' } });
  const [removing, setRemoving] = useState<string>();
  const set = useSetUseCases();
  const save = (list: string[]): Promise<unknown> => set.mutateAsync({ data: { useCases: list } });
  const without = (name: string | undefined): string[] => useCases.filter((other) => other !== name);

  function move(name: string, to: number): void {
    if (!set.isPending) save(without(name).toSpliced(to, 0, name)).catch(reportFailure('The order was not saved'));
  }

  async function add({ name }: { name: string }): Promise<void> {
    await save([...useCases, name]);
    form.reset();
  }

  return (
    <>
      <ol aria-label="Use cases" aria-busy={set.isPending} className="mb-5 divide-y border-y">
        {useCases.map((name, index) => (
          <li key={name} className="flex items-center gap-1 py-1.5">
            <span className="min-w-0 flex-1 font-medium wrap-anywhere">{name}</span>
            <IconButton
              size="sm"
              icon={ArrowUp}
              label={`Move ${name} up`}
              unavailable={index === 0 && 'It is first.'}
              onPress={() => move(name, index - 1)}
            />
            <IconButton
              size="sm"
              icon={ArrowDown}
              label={`Move ${name} down`}
              unavailable={index === useCases.length - 1 && 'It is last.'}
              onPress={() => move(name, index + 1)}
            />
            <IconButton
              size="sm"
              icon={X}
              label={`Remove ${name}`}
              unavailable={useCases.length === 1 && 'One use case must remain.'}
              onPress={() => setRemoving(name)}
            />
          </li>
        ))}
      </ol>
      <Form form={form} onSubmit={add}>
        <div className="flex items-start gap-2">
          <FormTextField
            control={form.control}
            name="name"
            label="New use case"
            rules={textRules({ required: 'Enter a name', max: 60 })}
            className="flex-1 sm:max-w-sm"
          />
          <Button
            type="submit"
            variant="primary"
            icon={Plus}
            isPending={form.formState.isSubmitting}
            className="mt-[1.625rem]"
          >
            Add
          </Button>
        </div>
      </Form>
      {removing && (
        <ConfirmDialog
          title={`Remove ${removing}?`}
          description="Assets and projects that have it keep it. New ones cannot choose it."
          confirmLabel="Remove"
          isDestructive
          isOpen
          onOpenChange={() => setRemoving(undefined)}
          onConfirm={() => save(without(removing))}
        />
      )}
    </>
  );
}
