import type { Asset, License } from '@licet/sdk';
import { useState, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { FormSelect } from '../../ui/form-fields';
import { Notice } from '../../ui/notice';
import { ConsentDialog } from './consent-dialog';
import { DescriptionField, type Purpose } from './description-field';
import { Step } from './step';

const LATER_STEPS = ['media', 'prototype', 'schedule', 'contract', 'production'] as const;

interface OpeningStepsProps {
  asset: Asset;
  onRequested: (license: License) => void;
}

/** The wizard before there is a license. Nothing is stored until the terms are accepted. */
export function OpeningSteps({ asset, onRequested }: OpeningStepsProps): ReactElement {
  const form = useForm<Purpose>({ defaultValues: { useCase: '', description: '' } });
  const hasUseCase = Boolean(useWatch({ control: form.control, name: 'useCase' }));
  const [purpose, setPurpose] = useState<Purpose>();
  const { useCases } = asset.terms;

  return (
    <>
      <Form form={form} onSubmit={setPurpose} className="gap-3!">
        <Step id="useCase" state="current">
          {useCases.length === 0 ? (
            <Notice tone="warning">Possible error: No approved use cases for this asset.</Notice>
          ) : (
            <FormSelect
              control={form.control}
              name="useCase"
              label="Use case"
              description="It is fixed once you accept the terms."
              options={useCases.map((useCase) => ({ value: useCase, label: useCase }))}
              rules={{ required: 'Field is required' }}
            />
          )}
          <DescriptionField control={form.control} />
        </Step>
        <Step id="terms" state="open">
          <p className="text-muted">Read and accept the terms to send your request to {asset.owner.displayName}.</p>
          <Button
            type="submit"
            variant="primary"
            className="self-start"
            unavailable={!hasUseCase && 'Choose a use case first.'}
          >
            Accept
          </Button>
        </Step>
      </Form>
      {LATER_STEPS.map((id) => (
        <Step key={id} id={id} state="upcoming" />
      ))}
      {purpose && (
        <ConsentDialog
          asset={asset}
          purpose={purpose}
          onRequested={onRequested}
          onClose={() => setPurpose(undefined)}
        />
      )}
    </>
  );
}
