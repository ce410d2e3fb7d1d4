import { useListTermsOfService } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import type { Control } from 'react-hook-form';
import { FormSelect } from '../../ui/form-fields';
import { Skeleton } from '../../ui/skeleton';
import { QueryState } from '../../ui/states';
import { NO_TERMS_OF_SERVICE, type AssetFormValues } from './form-values';

export function TermsOfServiceField({ control }: { control: Control<AssetFormValues> }): ReactElement {
  const list = useListTermsOfService();
  return (
    <QueryState
      query={list}
      errorTitle="Error loading terms of service"
      skeleton={<Skeleton className="h-22" />}
      compact
    >
      {({ results }) => (
        <FormSelect
          control={control}
          name="terms.tosId"
          label="Terms of service"
          description={
            <>
              Without your own, licensees accept the default terms.{' '}
              <a href="/settings/terms" target="_blank" className="link">
                Write terms in a new tab
              </a>
            </>
          }
          options={[
            { value: NO_TERMS_OF_SERVICE, label: 'No Terms of Service' },
            ...results.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      )}
    </QueryState>
  );
}
