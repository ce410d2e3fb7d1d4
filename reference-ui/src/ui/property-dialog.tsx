import type { Property } from '@licet/sdk';
import { useCreateProperty, useUpdateProperty } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { textRules } from '../lib/text-rules';
import { Dialog, SubmitActions } from './dialog';
import { Form } from './form';
import { FormTextField } from './form-fields';

interface PropertyDialogProps {
  /** Without it, the dialog makes a new one. */
  property?: Property;
  onSaved?: (property: Property) => void;
  onClose: () => void;
}

export function PropertyDialog({ property, onSaved, onClose }: PropertyDialogProps): ReactElement {
  const create = useCreateProperty();
  const update = useUpdateProperty();
  const form = useForm({ defaultValues: { name: property?.name ?? '', description: property?.description ?? '' } });
  const { isSubmitting } = form.formState;

  async function submit(data: Pick<Property, 'name' | 'description'>): Promise<void> {
    const saved = await (property ? update.mutateAsync({ id: property.id, data }) : create.mutateAsync({ data }));
    onSaved?.(saved);
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!isSubmitting}
      title={property ? 'Edit property' : 'New property'}
      description="A franchise or collection. Others see it once it holds a Public asset."
    >
      <Form form={form} onSubmit={submit}>
        <FormTextField
          control={form.control}
          name="name"
          label="Name"
          autoComplete="off"
          rules={textRules({ required: 'Enter a name', max: 100 })}
        />
        <FormTextField
          control={form.control}
          name="description"
          label="Description"
          isOptional
          rows={3}
          limit={300}
          rules={textRules({ max: 300 })}
        />
        <SubmitActions onCancel={onClose} isPending={isSubmitting}>
          {property ? 'Save' : 'Create'}
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
