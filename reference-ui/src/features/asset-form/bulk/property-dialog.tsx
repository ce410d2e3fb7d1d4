import { useListProperties } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { FormSelect } from '../../../ui/form-fields';
import { QueryState } from '../../../ui/states';
import { BulkDialog, type BulkProps } from './bulk-dialog';

const NONE = { value: 'none', label: 'No property' };

export function PropertyDialog(props: BulkProps): ReactElement {
  const form = useForm({ defaultValues: { propertyId: '' } });
  const properties = useListProperties();
  return (
    <BulkDialog
      {...props}
      action="Set the property of"
      description="An asset belongs to one franchise or collection at most, so this replaces the one that it has."
      form={form}
      toEdit={({ propertyId }) => {
        if (!propertyId) throw new Error('Choose a property.');
        return { propertyId: propertyId === NONE.value ? null : propertyId };
      }}
    >
      <QueryState query={properties} errorTitle="Error loading properties" compact>
        {({ results }) => (
          <FormSelect
            control={form.control}
            name="propertyId"
            label="Property"
            options={[NONE, ...results.map(({ id, name }) => ({ value: id, label: name }))]}
          />
        )}
      </QueryState>
    </BulkDialog>
  );
}
