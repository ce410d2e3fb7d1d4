import { useListProperties } from '@licet/sdk/react';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useController, type Control } from 'react-hook-form';
import { Button } from '../../ui/button';
import { PropertyDialog } from '../../ui/property-dialog';
import { Select } from '../../ui/select';
import { Skeleton } from '../../ui/skeleton';
import { QueryState } from '../../ui/states';
import type { AssetFormValues } from './form-values';

const NONE = 'none';

export function PropertyField({ control }: { control: Control<AssetFormValues> }): ReactElement {
  const properties = useListProperties();
  const {
    field: { value, onChange },
    fieldState,
  } = useController({ control, name: 'propertyId' });
  const [isAdding, setAdding] = useState(false);

  return (
    <QueryState
      query={properties}
      errorTitle="Error loading properties"
      skeleton={<Skeleton className="h-22" />}
      compact
    >
      {({ results }) => (
        <div className="flex flex-wrap items-start gap-2">
          <Select
            label="Property"
            isOptional
            description="The franchise or collection that it belongs to."
            options={[
              { value: NONE, label: 'No property' },
              ...results.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value={value ?? NONE}
            onChange={(id) => onChange(id === NONE ? null : id)}
            error={fieldState.error?.message}
            className="min-w-0 flex-1 basis-full sm:basis-0"
          />
          <Button icon={Plus} onPress={() => setAdding(true)} className="sm:mt-[1.6875rem]">
            New property
          </Button>
          {isAdding && <PropertyDialog onSaved={({ id }) => onChange(id)} onClose={() => setAdding(false)} />}
        </div>
      )}
    </QueryState>
  );
}
